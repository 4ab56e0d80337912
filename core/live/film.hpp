// Pictures of a scene from a run of their own, at the pace of the live view.
#pragma once

#include "core/engine/simulation.hpp"
#include "core/live/device_source.hpp"
#include "core/live/look.hpp"

namespace yeewave {

struct Film {
  Scene scene;
  /// Its page, theme and viewport count.
  Figure figure;
  Subject subject;
  double seconds = 12;
  /// A multiple of the natural pace.
  double speed = 1;
  std::string device_id = "cpu";
};

/// Hears of the share that is done, and returns false to give up.
using FilmProgress = std::function<bool(double)>;

/// Films the scene from rest. False if it gave up.
bool write_film(const std::filesystem::path& file, const Film& film, const DeviceSource& devices,
                const FilmProgress& progress);

/// Takes a simulation from rest to its present step again, and films the whole domain. False if it gave up.
bool film_again(const std::filesystem::path& file, Simulation& simulation, const FilmProgress& progress);

/// The field and the shapes alone, no larger than `size`, once the wave has spread.
Bitmap thumbnail(const Scene& scene, const DeviceSource& devices, Theme theme, Vec2 size);

}  // namespace yeewave
