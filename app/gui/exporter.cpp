#include "app/gui/exporter.hpp"

#include <QScopeGuard>

#include "app/gui/text.hpp"
#include "core/io/csv.hpp"
#include "core/scene/scene_file.hpp"
#include "core/sweep/sweep_file.hpp"
#include "core/view/figure.hpp"

namespace yeewave::gui {

// The HDF5 library may be used by one thread at a time.
Exporter::Exporter(LiveRun& run) : run_(run) { writer_.setMaxThreadCount(1); }

void Exporter::png(const std::filesystem::path& file, std::shared_ptr<const Frame> frame, ScenePtr scene,
                   Figure figure) {
  // Lettering at a screen's resolution is too coarse for print.
  figure.pixel_ratio = std::max(figure.pixel_ratio, 2.0);
  write(file, [file, seen = std::move(frame), drawn = std::move(scene), figure] {
    if (!seen) throw std::runtime_error("no field is on show yet");
    save_png(file, render(seen->picture, *drawn, figure));
  });
}

void Exporter::hdf5(const std::filesystem::path& file) {
  write(file, [file, pending = run_.capture().share()] {
    const Capture& capture = pending.get();
    write_results(file, capture.record, capture.results, &capture.snapshot);
  });
}

void Exporter::csv(const std::filesystem::path& file) {
  write(file, [file, pending = run_.capture().share()] { write_csv(file, pending.get().snapshot); });
}

void Exporter::video(const std::filesystem::path& file, const Film& film, const DeviceSource& devices,
                     const std::shared_ptr<Progress>& progress) {
  write(file, [=] {
    const auto ending = qScopeGuard([&] { progress->has_ended = true; });
    const bool is_written = write_film(file, film, devices, [&](double share) {
      progress->percent = static_cast<int>(100 * share);
      return !progress->is_cancelled;
    });
    if (!is_written) throw std::runtime_error("it was cancelled");
  });
}

void Exporter::sweep(const std::filesystem::path& file, std::shared_ptr<const SweepPlan> plan,
                     std::vector<CaseResult> cases) {
  write(file,
        [file, swept = std::move(plan), all = std::make_shared<std::vector<CaseResult>>(std::move(cases))] {
          write_sweep(file, *swept, to_toml(swept->base()), std::move(*all));
        });
}

void Exporter::now(const std::filesystem::path& file, const std::function<void()>& job) {
  const QString name = qt_path(file.filename());
  try {
    job();
    Q_EMIT noticed(tr("Exported %1.").arg(name), false);
  } catch (const std::exception& error) {
    Q_EMIT noticed(tr("%1 was not exported: %2").arg(name, qt(error.what())), true);
  }
}

void Exporter::write(const std::filesystem::path& file, std::function<void()> job) {
  Q_EMIT noticed(tr("Writing %1…").arg(qt_path(file.filename())), false);
  writer_.start([this, file, work = std::move(job)] { now(file, work); });
}

}  // namespace yeewave::gui
