// write_down FILE WORD...: writes each word on a line, and then its input. With no word it fails at once.
#include <fstream>
#include <iostream>

int main(int count, char** words) {
  if (count < 3) return 1;
  std::ofstream file(words[1], std::ios::binary);
  for (int n = 2; n < count; ++n) file << words[n] << '\n';
  file << std::cin.rdbuf();
}
