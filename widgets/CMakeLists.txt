set(CMAKE_AUTOMOC ON)

forerun_layer(document USES core/project PUBLIC Qt6::Widgets)
target_precompile_headers(widgets_document PRIVATE
    <QVariant> <QWidget> <filesystem> <map> <memory> <stop_token> <unordered_map> <vector>)

forerun_layer(common USES widgets/document
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Charts Qt6::PrintSupport Qt6::Svg PCH widgets_document)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(widgets_common icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(widgets_common TS_FILES ${translations}
                QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(widgets_common translations PREFIX /translations
                 BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

forerun_layer(dag USES widgets/common PCH widgets_document)
forerun_layer(gantt USES widgets/common PCH widgets_document)
forerun_layer(models USES core/analysis core/fftw widgets/common PCH widgets_document)
forerun_layer(monitor USES widgets/common PCH widgets_document)
forerun_layer(panels USES widgets/common PCH widgets_document)
forerun_layer(pools USES widgets/common PCH widgets_document)
