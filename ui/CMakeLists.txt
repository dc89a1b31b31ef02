find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Network Svg Widgets)

find_library(VITRINE_LIB_cgif cgif REQUIRED)
find_library(VITRINE_LIB_imagequant imagequant REQUIRED)

vitrine_library(ui OWN_HEADERS LINKS Qt6::Charts Qt6::Network Qt6::Widgets vitrine_attach vitrine_filter vitrine_inspect vitrine_live
    vitrine_sim PRIVATE_LINKS Qt6::Svg ${VITRINE_LIB_cgif} ${VITRINE_LIB_imagequant})
set_target_properties(vitrine_ui PROPERTIES AUTOMOC ON)
target_precompile_headers(vitrine_ui PRIVATE
    <algorithm> <chrono> <deque> <expected> <functional> <map> <set> <variant>
    <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPainterPath> <QPushButton> <QTableView> <QMouseEvent>
    <QComboBox> <QDialog> <QMenu> <QPlainTextEdit> <QDateTime> <condition_variable> <thread>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${resources}/*.svg ${resources}/*.qss)
qt_add_resources(vitrine_ui vitrine PREFIX / BASE ${resources} FILES ${files})

find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
set(translation ${CMAKE_CURRENT_BINARY_DIR}/pt_BR.qm)
add_custom_command(OUTPUT ${translation} DEPENDS ${PROJECT_SOURCE_DIR}/translations/pt_BR.ts
    COMMAND ${LRELEASE} -silent ${PROJECT_SOURCE_DIR}/translations/pt_BR.ts -qm ${translation})
qt_add_resources(vitrine_ui translations PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translation})
# The window looks through these templates, which a .qm file cannot list.
qt_add_resources(vitrine_ui errors PREFIX / BASE ${PROJECT_SOURCE_DIR}/translations
    FILES ${PROJECT_SOURCE_DIR}/translations/errors_pt_BR.ts)

set_target_properties(vitrine_ui PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
