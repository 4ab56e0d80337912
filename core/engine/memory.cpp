#include "core/engine/memory.hpp"

#include <fmt/format.h>

#include "core/model/model.hpp"
#include "core/scene/units.hpp"

namespace yeewave {
namespace {

/// The part of the memory that a suggested cell fills; the rest is for what a forecast does not know.
constexpr double kFill = 0.9;

std::string bytes_text(double bytes) { return format_si(bytes, "B", 3); }

}  // namespace

double MemoryBudget::on_host(const Footprint& bytes) const {
  const double device = device_.is_gpu ? 0 : device_.id == "reference" ? 2 * bytes.device : bytes.device;
  return device + bytes.model + bytes.spectra + (saving_.traces ? bytes.traces : 0) +
         std::max(saving_.snapshot ? bytes.snapshot : 0, saving_.checkpoint ? bytes.state : 0);
}

double MemoryBudget::load(const Footprint& bytes) const {
  const double held = device_.memory_bytes > 0 ? static_cast<double>(device_.memory_bytes) : Box::kFar;
  return std::max(on_host(bytes) / host_bytes_, bytes.device / held);
}

std::string MemoryBudget::remedy(const Scene& scene, double cell, const Footprint& bytes) const {
  std::vector<std::string> ways;
  // What the forecast misses at this cell is taken to keep its share at a coarser one.
  const double missed = std::max(load(bytes) / load(forecast(scene, cell).footprint), 1.0);
  for (double coarser = cell; coarser < length(scene.domain.size) / 4;) {
    const double over = missed * load(forecast(scene, coarser).footprint) / kFill;
    if (over <= 1) {
      ways.push_back(fmt::format("set `cell` to {} or more", format_quantity(coarser, Unit::metre, 3)));
      break;
    }
    coarser *= std::max(std::sqrt(over), 1.01);
  }
  const auto if_dear = [&](double part, std::string_view way) {
    if (part > on_host(bytes) / 3) ways.push_back(fmt::format("{} {}", way, bytes_text(part)));
  };
  if (saving_.traces) if_dear(bytes.traces, "use fewer steps or probes, whose traces take");
  if_dear(bytes.spectra, "use fewer frequencies or smaller monitors, whose results take");
  if (saving_.snapshot &&
      MemoryBudget(device_, {saving_.traces, false, saving_.checkpoint}, host_bytes_).load(bytes) <= 1)
    ways.push_back(fmt::format("add --no-fields, since the snapshot takes {}", bytes_text(bytes.snapshot)));
  return ways.empty() ? "use a smaller scene" : fmt::format("{}", fmt::join(ways, ", or "));
}

std::string MemoryBudget::fault(const Scene& scene, double cell, const Footprint& bytes) const {
  if (load(bytes) <= 1) return {};
  const bool fills_host = on_host(bytes) / host_bytes_ >= load(bytes);
  return fmt::format("a grid of {:.6g} × {:.6g} cells of {} needs {} of memory, and {} has {}; {}",
                     std::round(scene.domain.size.x / cell), std::round(scene.domain.size.y / cell),
                     format_quantity(cell, Unit::metre),
                     bytes_text(fills_host ? on_host(bytes) : bytes.device),
                     fills_host ? "the host" : device_.id,
                     bytes_text(fills_host ? host_bytes_ : static_cast<double>(device_.memory_bytes)),
                     remedy(scene, cell, bytes));
}

std::string MemoryBudget::fault(const Scene& scene, const Forecast& forecast) const {
  return fault(scene, forecast.summary.cell.x, forecast.footprint);
}

std::string MemoryBudget::fault(const Model& model) const {
  return fault(model.scene, model.cell, footprint_of(model));
}

double MemoryBudget::most_steps(const Model& model) const {
  Footprint bytes = footprint_of(model);
  bytes.traces = 0;
  return (host_bytes_ - on_host(bytes)) / (kTraceSampleBytes * static_cast<double>(model.probes.size()));
}

}  // namespace yeewave
