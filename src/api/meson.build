# NAME.c is `require "luamino.NAME"`, which its function lm_open_NAME opens. Beside each name are the
# libraries that the file itself calls.
modules = {
  'archive': [],
  'files': [],
  'journal': [],
  'json': dependency('jansson', version: '>= 2.7'),
  'layouts': [],
  'process': [],
  'sandbox': [],
  'solver': [],
  'sqlite': dependency('sqlite3', version: '>= 3.35'),
  'system': [],
  'unicode': dependency('libutf8proc', version: '>= 2.0'),
  'zstd': dependency('libzstd', version: '>= 1.4'),
}
if get_option('window')
  modules += {'audio': [], 'draw': [], 'linebreak': dependency('libunibreak')}
  host_sources += files('draw_cells.c', 'draw_shaders.c', 'draw_text.c')
endif
if os == 'web'
  # With it, scripts/web/window.lua does what luamino.window does elsewhere.
  modules += {'page': [], 'websocket': []}
else
  modules += get_option('window') ? {'terminal': [], 'window': []} : {'terminal': []}
endif
if websockets.found()
  modules += {'hub': [], 'service': [], 'websocket': []}
endif
if postgres.found()
  modules += {'postgres': []}
endif

foreach name, libraries : modules
  host_sources += files(name + '.c')
  host_libraries += libraries
endforeach

host_sources += files('object.c')
host_modules = modules.keys() + ['core']
subdir('core')
