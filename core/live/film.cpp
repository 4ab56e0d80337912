#include "core/live/film.hpp"

#include "core/live/framer.hpp"
#include "core/live/pace.hpp"
#include "core/view/figure.hpp"
#include "core/view/video.hpp"

namespace yeewave {
namespace {

/// When a thumbnail is taken, at the natural pace. A pulse is gone by the time that a sine has spread.
constexpr double kPulseSeconds = 8;
constexpr double kSineSeconds = 16;
/// The length of the film of a whole run.
constexpr double kLeastSeconds = 2;
constexpr double kMostSeconds = 20;

Simulation start(const Scene& scene, const std::string& device_id, const DeviceSource& devices) {
  const auto model = build_model(scene);
  Simulation simulation(model, devices.choose(device_id, summarize(*model)));
  simulation.limit_traces(1);
  return simulation;
}

/// A simulation at rest, seen at `pace` steps to a second of film.
class Shooting {
 public:
  Shooting(Simulation& simulation, Figure figure, const Subject& subject, double pace)
      : simulation_(simulation), figure_(std::move(figure)), pace_(pace) {
    framer_.aim({subject, patch_for(figure_, simulation_.summary().cell)});
  }

  /// Runs on to this moment of the film. The figure then suits the picture.
  Picture at(double seconds) {
    framer_.run(simulation_, std::llround(seconds * pace_) - simulation_.step(),
                [this](std::int64_t steps) { simulation_.advance(steps); });
    Frame frame = framer_.frame(simulation_, 1.0 / kVideoFramesPerSecond);
    figure_ = frame.in(figure_);
    return std::move(frame.picture);
  }

  bool write(const std::filesystem::path& file, double seconds, const FilmProgress& progress) {
    const int frames = static_cast<int>(std::ceil(seconds * kVideoFramesPerSecond));
    return write_video(file, frames, [&](int n) -> std::optional<Bitmap> {
      if (!progress(1.0 * n / frames)) return {};
      const Picture picture = at(seconds * (n + 1) / frames);
      return render(picture, simulation_.scene(), figure_);
    });
  }

  const Figure& figure() const { return figure_; }

 private:
  Simulation& simulation_;
  Figure figure_;
  double pace_;
  Framer framer_;
};

}  // namespace

bool write_film(const std::filesystem::path& file, const Film& film, const DeviceSource& devices,
                const FilmProgress& progress) {
  check_video(file);
  Simulation simulation = start(film.scene, film.device_id, devices);
  return Shooting(simulation, film.figure, film.subject,
                  film.speed * natural_pace(film.scene, simulation.summary()))
      .write(file, film.seconds, progress);
}

bool film_again(const std::filesystem::path& file, Simulation& simulation, const FilmProgress& progress) {
  const auto steps = static_cast<double>(simulation.step());
  const double seconds =
      std::clamp(steps / natural_pace(simulation.scene(), simulation.summary()), kLeastSeconds, kMostSeconds);
  Figure figure = default_figure({}, simulation.scene());
  figure.pixel_ratio = 1;
  simulation.reset();
  return Shooting(simulation, figure, {}, steps / seconds).write(file, seconds, progress);
}

Bitmap thumbnail(const Scene& scene, const DeviceSource& devices, Theme theme, Vec2 size) {
  const Viewport viewport(scene.domain.box(), size + Viewport::kTopLeftMargin + Viewport::kBottomRightMargin);
  Simulation simulation = start(scene, "cpu", devices);
  Shooting shooting(simulation, {.viewport = viewport, .theme = theme}, {},
                    natural_pace(scene, simulation.summary()));
  const double moment = has_sine(scene) ? kSineSeconds : kPulseSeconds;
  // A wave that is too fine is shown by its mean over the last second.
  shooting.at(moment - 1);
  const Picture picture = shooting.at(moment);

  const Box frame = viewport.frame();
  const Box page{Vec2{} - frame.low, viewport.page() - frame.low};
  Bitmap cut(static_cast<int>(frame.size().x), static_cast<int>(frame.size().y));
  Canvas canvas(cut, 1, shooting.figure().font_family);
  canvas.image(field_layer(shooting.figure(), picture), page);
  canvas.image(shape_layer(shooting.figure(), scene), page);
  return cut;
}

}  // namespace yeewave
