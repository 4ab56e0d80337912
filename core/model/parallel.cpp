#include "core/model/parallel.hpp"

#include <omp.h>

#include <exception>

namespace yeewave {

void for_each_in_parallel(Index count, bool is_worth_sharing, const std::function<void(Index)>& work) {
  std::exception_ptr failure;
#pragma omp parallel for default(shared) if (is_worth_sharing && count > 1)
  for (Index n = 0; n < count; ++n) {
    try {
      work(n);
    } catch (...) {
#pragma omp critical
      failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

int parallel_threads() { return omp_get_max_threads(); }

}  // namespace yeewave
