#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>

#include "app/cli/commands.hpp"
#include "app/cli/interrupt.hpp"
#include "backends/registry.hpp"
#include "core/scene/errors.hpp"

namespace yeewave::cli {
namespace {

constexpr int kMostThreads = 1024;
constexpr const char* kDeviceHelp = "auto (the default), cpu, opencl[:N], cuda[:N] or reference";

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "yeewave " YEEWAVE_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer(
        "Start with: yeewave run SCENE.toml --image field.png\n`yeewave COMMAND --help` lists a command's "
        "options.");

    CLI::App& running = add("run", "Run a scene and write its results", run);
    add_scene(running)->required();
    add_device(running, kDeviceHelp);
    running.add_option("-o,--output", options_.output, "The result file; SCENE.h5 in this folder by default")
        ->type_name("FILE.h5");
    running.add_flag("--no-fields", options_.no_fields, "Leave out the snapshot of the field at the end");
    running.add_option("--image", options_.image, "Draw the field at the end")->type_name("FILE.png");
    running.add_option("--video", options_.video, "Film the run; it needs ffmpeg")->type_name("FILE.mp4");
    running.add_option("--csv", options_.csv, "Write a table for each monitor, and the snapshot")
        ->type_name("FOLDER");
    add_checkpoints(running);

    add_scene(add("check", "Show a scene's grid, time step, memory and warnings, without running it", check))
        ->required();
    add("devices", "List every device, and why a missing kind is missing", devices);

    CLI::App& timing =
        add("bench", "Time each device on a scene, or on the built-in one of 2048 x 2048 cells", bench);
    add_scene(timing);
    add_device(timing, "Time this device alone");
    timing.add_option("--seconds", options_.seconds, "How long to time each device; 2 by default")
        ->check(CLI::Range(0.001, 3600.0).description(""))
        ->type_name("S");
    add_sweep();
  }

  Status execute(int count, char** arguments) {
    try {
      app_.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? Status::done : Status::bad_input;
    }
    if (command_ == nullptr) {
      fmt::print(stderr, "{}", app_.help());
      return Status::bad_input;
    }
    if (threads_ > 0) limit_threads(threads_);
    return command_(options_);
  }

 private:
  using Command = Status (*)(const Options&);

  CLI::App& add(const std::string& name, const std::string& help, Command command) {
    CLI::App& parser = *app_.add_subcommand(name, help)->footer("");
    parser.callback([this, command] { command_ = command; });
    parser.add_flag("--json", options_.json, "Print one JSON value in place of the report");
    return parser;
  }

  void add_sweep() {
    CLI::App& parser = add("sweep", "Run a scene for each of many values, and write one result file", sweep);
    add_scene(parser)->required();
    parser
        .add_option("--vary", options_.variations,
                    "A key and its values, as a range or as a list A,B,C; may be repeated")
        ->type_name("KEY=FROM:TO")
        ->allow_extra_args(false)
        ->required();
    parser
        .add_option("--count", options_.counts,
                    "The values in a range, both ends included; once, or once for each range")
        ->type_name("N")
        ->allow_extra_args(false);
    parser.add_flag("--grid", options_.grid, "Run every combination; without it the keys advance together");
    add_device(parser, kDeviceHelp);
    parser
        .add_option("-o,--output", options_.output,
                    "The result file; SCENE-sweep.h5 in this folder by default")
        ->type_name("FILE.h5");
  }

  CLI::Option* add_scene(CLI::App& parser) {
    parser
        .add_option("--set", options_.settings,
                    "Change a value, as in shapes.rod.radius=210nm; may be repeated")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    return parser.add_option("SCENE", options_.scene, "A scene file")->type_name("FILE.toml");
  }

  void add_device(CLI::App& parser, const std::string& help) {
    parser.add_option("--device", options_.device, help)->type_name("ID");
    parser.add_option("--threads", threads_, "Use at most this many CPU threads")
        ->check(CLI::Range(1, kMostThreads).description(""))
        ->type_name("N");
  }

  void add_checkpoints(CLI::App& parser) {
    CLI::Option* file = parser
                            .add_option("--checkpoint", options_.checkpoint,
                                        "Save the whole state at intervals, on Ctrl-C and at the end")
                            ->type_name("FILE");
    parser.add_option("--checkpoint-every", options_.checkpoint_every, "The seconds between checkpoints")
        ->check(CLI::Range(0.001, 1e9).description(""))
        ->needs(file)
        ->type_name("S");
    parser.add_option("--resume", options_.resume, "Carry on from a checkpoint of this scene")
        ->type_name("FILE");
  }

  CLI::App app_{"A 2D FDTD simulator of electromagnetic waves. Its window is yeewave-gui.", "yeewave"};
  Options options_;
  int threads_ = 0;
  Command command_ = nullptr;
};

Status fail(const char* message, Status status) {
  std::fprintf(stderr, "%s\n", message);
  return status;
}

}  // namespace
}  // namespace yeewave::cli

int main(int count, char** arguments) {
  using namespace yeewave::cli;
  handle_signals();
  try {
    const Status status = CommandLine().execute(count, arguments);
    return std::fflush(stdout) == 0
               ? status
               : fail("cannot write to standard output; check where it leads", Status::failed);
  } catch (const yeewave::InputError& error) {
    return fail(error.what(), Status::bad_input);
  } catch (const std::bad_alloc&) {
    return fail("out of memory; use a larger cell, or fewer frequencies or steps", Status::failed);
  } catch (const std::exception& error) {
    return fail(error.what(), Status::failed);
  }
}
