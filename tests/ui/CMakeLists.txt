find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

vitrine_tests(ui LINKS vitrine_ui LOCALIZED records_page schemas_page text)
if(TARGET vitrine-ui-tests)
    target_precompile_headers(vitrine-ui-tests PRIVATE <QApplication> <QLabel> <QPushButton> <QTableView>)
    add_dependencies(vitrine-ui-tests vitrine vitrinectl vitrine-node)
endif()
