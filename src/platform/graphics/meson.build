host_sources += files('atlas.c', 'font.c', 'frame.c', 'image.c', 'quad.c', 'renderer.c', 'text.c')
host_sources += files('cell_art.c', 'cells.c', 'damage.c', 'particles.c', 'pen.c', 'surface.c')
if os == 'web'
  host_sources += files('font_pattern.c', 'web/glad.c')
  host_libraries += declare_dependency(include_directories: 'web')
else
  host_libraries += subproject('glad', default_options: 'werror=false').get_variable('glad_dep')
endif
foreach name : ['freetype2', 'harfbuzz', 'libpng']
  host_libraries += dependency(name, include_type: 'system')
endforeach

host_sources += files(os / 'font_finder.c')
if os == 'windows'
  host_sources += files('font_pattern.c')
  host_libraries += cc.find_library('dwrite')
elif os == 'posix'
  host_libraries += dependency('fontconfig', include_type: 'system')
endif
