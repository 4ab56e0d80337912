// The run's controls and the device panel.
#include <QAbstractButton>
#include <QLabel>
#include <QTest>

#include "app/gui/text.hpp"
#include "tests/gui/window_fixture.hpp"

namespace yeewave::gui {
namespace {

TEST_F(Window, PausesStepsResetsAndChangesSpeed) {
  launch();
  await_steps(5);
  press("Space");
  press("R");
  for (int n = 0; n < 3; ++n) press(".");
  EXPECT_EQ(session->run().capture().get().record.steps, 3);
  press("2");
  await([&] { return view()->frame()->picture.component == Component::x; });

  press("Space");
  press("[");
  EXPECT_EQ(session->speed(), 0.5);
  const auto* caption = find<QLabel>("live caption");
  await([&] { return caption->text().contains("paced") && caption->text().contains("could do"); });
  press("F");
  await([&] {
    return caption->text().contains("flat out") && find<QLabel>("live rate")->text().endsWith("Hz");
  });
  press("F");
  EXPECT_EQ(session->speed(), 0.5);
}

TEST_F(Window, SwitchesToEveryDeviceWithTheFieldTheTimeAndTheTrace) {
  launch("", Drawing::quickest, {list_devices, choose_device});
  click({0, -0.02});
  await_run();
  await_steps(80);
  await([&] { return window->findChild<QAbstractButton*>("cpu") != nullptr; });

  for (const DeviceInfo& device : list_devices()) {
    auto* button = find<QAbstractButton>(qt(device.id));
    EXPECT_EQ(button->isEnabled(), device.available);
    if (!device.available) {
      std::cout << "Not switched to " << device.id << ": " << device.reason << '\n';
      continue;
    }
    press("Space");
    const Capture before = session->run().capture().get();
    QTest::mouseClick(button, Qt::LeftButton, {}, {6, button->height() / 2});
    await([&] { return session->status().device.id == device.id; });
    const Capture after = session->run().capture().get();
    const auto& field = before.snapshot.fields[0];
    ASSERT_GT(std::ranges::max(field), 0);
    EXPECT_THAT(after.snapshot.fields[0],
                testing::Pointwise(testing::FloatNear(1e-5F * std::ranges::max(field)), field));
    EXPECT_EQ(after.record.time, before.record.time);
    EXPECT_EQ(after.results["rx"]["Ez"].values, before.results["rx"]["Ez"].values);

    press("Space");
    await_steps(10);
    await([&] {
      return button->isChecked() && find<QLabel>("rate of " + qt(device.id))->text().endsWith("Hz");
    });
  }
}

TEST_F(Window, SaysWhyADeviceIsMissing) {
  launch();
  await([&] { return window->findChild<QAbstractButton*>("cuda") != nullptr; });
  const auto labels = find("cuda")->parentWidget()->findChildren<QLabel*>();
  EXPECT_THAT(labels, testing::Contains(testing::Property(&QLabel::text, "No <b>driver</b> here.")));
}

}  // namespace
}  // namespace yeewave::gui
