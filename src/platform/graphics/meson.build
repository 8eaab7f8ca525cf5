host_sources += files('atlas.c', 'font.c', 'image.c', 'last_frame.c', 'quad_cache.c', 'renderer.c', 'text.c')
host_libraries += subproject('glad').get_variable('glad_dep')
foreach name : ['fontconfig', 'freetype2', 'harfbuzz', 'libpng']
  host_libraries += dependency(name, include_type: 'system')
endforeach
