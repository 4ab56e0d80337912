#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>
#include <clocale>
#include <cstdio>

#include "app/gui/main_window.hpp"
#include "app/gui/recovery.hpp"
#include "app/gui/text.hpp"
#include "backends/registry.hpp"
#include "backends/seats.hpp"

int main(int argc, char** argv) {
  using namespace yeewave;
  using namespace yeewave::gui;
  const QApplication application(argc, argv);
  // Qt adopts the desktop's locale, whose decimal comma would break the OpenCL compiler's numbers.
  std::setlocale(LC_NUMERIC, "C");
  QApplication::setOrganizationName("yeewave");
  QApplication::setApplicationName("yeewave");
  QApplication::setApplicationVersion(YEEWAVE_VERSION);

  QCommandLineParser parser;
  const QCommandLineOption device("device", "auto, cpu, opencl[:N], cuda[:N] or reference.", "ID", "auto");
  const QCommandLineOption no_opengl("no-opengl", "Draw the field without OpenGL.");
  parser.setApplicationDescription("A live 2D FDTD simulator.");
  parser.addPositionalArgument("SCENE", "The scene file to open.", "[SCENE]");
  parser.addOptions({device, no_opengl});
  parser.addHelpOption();
  parser.addVersionOption();
  if (!parser.parse(QApplication::arguments()) || parser.positionalArguments().size() > 1) {
    const QString fault = parser.errorText().isEmpty() ? "Give one scene at most." : parser.errorText();
    std::fprintf(stderr, "yeewave-gui: %s See --help.\n", qPrintable(fault));
    return 2;
  }
  parser.process(application);

  Session session({list_devices, choose_device, choose_seats}, parser.value(device).toStdString());
  MainWindow window(session, parser.isSet(no_opengl) ? Drawing::no_opengl : Drawing::quickest);
  const QStringList scenes = parser.positionalArguments();
  scenes.empty() ? session.open_welcome() : session.open(to_path(scenes.front()));
  window.show();
  Recovery recovery(session,
                    QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved");
  QObject::connect(&application, &QApplication::lastWindowClosed, &recovery, &Recovery::discard);
  QTimer::singleShot(0, &window, [&] { recovery.offer(&window); });
  return QApplication::exec();
}
