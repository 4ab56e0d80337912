// The textbook CPU loop: one sweep for H and one for E, no absorber. Prints Gcell/s.
//   g++ -O3 -march=native -fopenmp two_pass.cpp -o two_pass && ./two_pass SIZE STEPS
#include <chrono>
#include <cstdio>
#include <random>
#include <string>
#include <vector>

int main(int argc, char** argv) {
  if (argc != 3) return std::fputs("usage: two_pass SIZE STEPS\n", stderr), 2;
  const long n = std::stol(argv[1]), steps = std::stol(argv[2]), pitch = n + 16;
  std::vector<float> ez(n * pitch), hx(ez), hy(ez), cb(n * pitch, 0.49F);
  std::minstd_rand random(1);
  std::uniform_real_distribution<float> noise(-1, 1);
  for (long j = 1; j < n - 1; ++j)
    for (long i = 1; i < n - 1; ++i) ez[j * pitch + i] = noise(random);

  const auto start = std::chrono::steady_clock::now();
#pragma omp parallel
  for (long step = 0; step < steps; ++step) {
#pragma omp for schedule(static)
    for (long j = 0; j < n - 1; ++j)
#pragma omp simd
      for (long k = j * pitch; k < j * pitch + n - 1; ++k) {
        hx[k] -= ez[k + pitch] - ez[k];
        hy[k] += ez[k + 1] - ez[k];
      }
#pragma omp for schedule(static)
    for (long j = 1; j < n - 1; ++j)
#pragma omp simd
      for (long k = j * pitch + 1; k < j * pitch + n - 1; ++k)
        ez[k] += cb[k] * ((hy[k] - hy[k - 1]) - (hx[k] - hx[k - pitch]));
  }
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  std::printf("%.3f Gcell/s (centre %g)\n", 1e-9 * n * n * steps / seconds.count(),
              ez[n / 2 * pitch + n / 2]);
}
