find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)

vitrine_library(ui OWN_HEADERS LINKS Qt6::Widgets vitrine_client vitrine_inspect vitrine_live vitrine_sim PRIVATE_LINKS Qt6::Svg)
set_target_properties(vitrine_ui PROPERTIES AUTOMOC ON)
target_precompile_headers(vitrine_ui PRIVATE
    <algorithm> <chrono> <deque> <expected> <functional> <map> <set> <variant>
    <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPainterPath> <QPushButton> <QTableView> <QMouseEvent>
    <QComboBox> <QDialog> <QMenu> <QPlainTextEdit> <QDateTime> <condition_variable> <thread>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${resources}/*.svg ${resources}/*.qss)
qt_add_resources(vitrine_ui vitrine PREFIX / BASE ${resources} FILES ${files})
set_target_properties(vitrine_ui PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
