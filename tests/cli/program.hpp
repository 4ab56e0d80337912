// The real program, started as a shell would start it.
#pragma once

#include <sys/wait.h>

#include <cstdio>
#include <string>

#include "tests/io/scratch_folder.hpp"

namespace yeewave {

struct Outcome {
  /// -1 if a signal ended it.
  int status = -1;
  std::string out;
  std::string err;
};

/// One command in a folder of its own, which holds the buried pipe as `pipe.toml`.
class Program {
 public:
  Program() {
    std::filesystem::copy_file(YEEWAVE_SOURCE_DIR "/resources/scenes/buried-pipe.toml", folder / "pipe.toml");
  }

  /// `meanwhile(process)` is called once the program has written its first line to standard error.
  template <class Action>
  Outcome run(const std::string& arguments, Action meanwhile) const {
    const ScratchFolder streams;
    const std::string command = "cd '" + folder.path().string() + "' && " + setup +
                                " && echo $$ && exec '" YEEWAVE_BIN_DIR "/yeewave' " + arguments +
                                " 2>&1 >'" + (streams / "out").string() + "'";
    std::FILE* pipe = ::popen(command.c_str(), "r");
    const pid_t process = std::stoi(read_line(pipe));
    Outcome outcome{.err = read_line(pipe)};
    if (!outcome.err.empty()) meanwhile(process);
    while (std::feof(pipe) == 0) outcome.err += read_line(pipe);
    const int status = ::pclose(pipe);
    if (WIFEXITED(status)) outcome.status = WEXITSTATUS(status);
    outcome.out = streams.read("out");
    return outcome;
  }

  Outcome run(const std::string& arguments) const {
    return run(arguments, [](pid_t /*process*/) {});
  }

  ScratchFolder folder;
  /// What the shell does first, such as `ulimit` or `export`.
  std::string setup = "true";

 private:
  static std::string read_line(std::FILE* pipe) {
    std::string line;
    for (int c = 0; c != '\n' && (c = std::fgetc(pipe)) != EOF;) line += static_cast<char>(c);
    return line;
  }
};

}  // namespace yeewave
