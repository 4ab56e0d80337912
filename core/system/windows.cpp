#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "core/system/system.hpp"

namespace yeewave::os {
namespace {

namespace fs = std::filesystem;

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

int checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

void expect(bool succeeded) {
  if (!succeeded) throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

MEMORYSTATUSEX memory_status() {
  MEMORYSTATUSEX status{.dwLength = sizeof status};
  expect(GlobalMemoryStatusEx(&status));
  return status;
}

/// A word that a program's C library reads back unchanged: backslashes escape only before a quotation mark.
std::wstring quoted(const std::string& word) {
  std::wstring text = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t letter : fs::path(std::u8string(word.begin(), word.end())).wstring()) {
    if (letter == L'"') text.append(backslashes + 1, L'\\');
    backslashes = letter == L'\\' ? backslashes + 1 : 0;
    text += letter;
  }
  return text.append(backslashes, L'\\') + L"\" ";
}

/// CreateProcess would look in the current folder first, where a stranger's scene may lie.
std::wstring found_on_path(const fs::path& program) {
  constexpr DWORD kLongest = 32767;
  const wchar_t* folders = _wgetenv(L"PATH");
  std::wstring file(kLongest, 0);
  file.resize(SearchPathW(folders != nullptr ? folders : L";", program.c_str(), L".exe", kLongest,
                          file.data(), nullptr));
  expect(!file.empty());
  return file;
}

}  // namespace

double machine_memory() { return static_cast<double>(memory_status().ullTotalPhys); }

double mappable_memory() { return static_cast<double>(memory_status().ullTotalPageFile); }

std::shared_ptr<void> map_pages(std::size_t bytes) {
  void* pages = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  if (pages == nullptr) throw std::bad_alloc();
  return {pages, [](void* p) { VirtualFree(p, 0, MEM_RELEASE); }};
}

void create_file(const fs::path& path) {
  _close(checked(_wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE)));
}

void check_access(const fs::path& path) { checked(_waccess(path.c_str(), W_OK)); }

void sync_file(const fs::path& path) {
  const int file = checked(_wopen(path.c_str(), _O_WRONLY | _O_BINARY));
  const int result = _commit(file);
  _close(file);
  checked(result);
}

void* module_function(const std::string& stem, const char* function) {
  const std::string file = stem + ".dll";
  // As data, it loads without the libraries that it needs.
  const HMODULE data =
      LoadLibraryExA(file.c_str(), nullptr, LOAD_LIBRARY_AS_DATAFILE | LOAD_LIBRARY_SEARCH_APPLICATION_DIR);
  if (data == nullptr) return nullptr;
  FreeLibrary(data);
  const HMODULE module = LoadLibraryA(file.c_str());
  expect(module != nullptr);
  const FARPROC entry = GetProcAddress(module, function);
  expect(entry != nullptr);
  return reinterpret_cast<void*>(entry);
}

struct Child::Handles {
  Handle input{nullptr, CloseHandle};
  Handle process{nullptr, CloseHandle};
};

Child::Child(std::vector<std::string> words) : handles_(std::make_unique<Handles>()) {
  std::wstring line;
  for (const std::string& word : words) line += quoted(word);
  STARTUPINFOW start{
      .cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  expect(CreatePipe(&start.hStdInput, std::out_ptr(handles_->input), nullptr, 0));
  const Handle theirs(start.hStdInput, CloseHandle);
  expect(SetHandleInformation(theirs.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
  PROCESS_INFORMATION started{};
  expect(CreateProcessW(found_on_path(words[0]).c_str(), line.data(), nullptr, nullptr, TRUE,
                        CREATE_NEW_PROCESS_GROUP | CREATE_NO_WINDOW, nullptr, nullptr, &start, &started));
  CloseHandle(started.hThread);
  handles_->process.reset(started.hProcess);
}

Child::~Child() {
  if (handles_) finish();
}

bool Child::feed(std::span<const std::byte> bytes) const {
  for (DWORD sent = 0; !bytes.empty(); bytes = bytes.subspan(sent)) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), MAXDWORD));
    if (!WriteFile(handles_->input.get(), bytes.data(), size, &sent, nullptr)) return false;
  }
  return true;
}

bool Child::finish() {
  const std::unique_ptr<Handles> handles = std::move(handles_);
  handles->input.reset();
  WaitForSingleObject(handles->process.get(), INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(handles->process.get(), &status);
  return status == 0;
}

}  // namespace yeewave::os
