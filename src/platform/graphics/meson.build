host_sources += files('atlas.c', 'font.c', 'frame.c', 'image.c', 'quad.c', 'renderer.c', 'text.c')
host_sources += files('cell_art.c', 'cells.c', 'damage.c', 'particles.c', 'pen.c', 'surface.c')
if os == 'web'
  host_sources += files('font_pattern.c', 'web/glad.c')
  host_libraries += declare_dependency(include_directories: 'web')
else
  host_libraries += subproject('glad', default_options: 'werror=false').get_variable('glad_dep')
endif
# An older HarfBuzz would place the letters of a variable font's bold as if they were regular.
foreach name, version : {'freetype2': [], 'harfbuzz': '>= 3.3', 'libpng': '>= 1.6'}
  host_libraries += dependency(name, version: version, include_type: 'system')
endforeach

host_sources += files(os / 'font_finder.c')
if os == 'windows'
  host_sources += files('font_pattern.c')
  host_libraries += cc.find_library('dwrite')
elif os == 'posix'
  host_libraries += dependency('fontconfig', version: '>= 2.12', include_type: 'system')
endif
