subdir('core')

# Lua is linked statically so that its calls of pow, which is `^`, can go to a portable version.
lua = dependency('lua5.4', 'lua-5.4', 'lua54', 'lua', version: ['>= 5.4', '< 5.5'], static: true,
                 fallback: ['lua', 'lua_dep'])

# Each part of the host adds to these. A module NAME is `require "luamino.NAME"`, opened by lm_open_NAME.
host_sources = files('host.c')
host_libraries = [core_dep, lua, libm, threads]
host_modules = []

subdir('script')
subdir('platform/system')
subdir('platform/store')
subdir('platform/terminal')
if get_option('window')
  subdir('platform/window')
  subdir('platform/audio')
endif

config = configuration_data()
config.set_quoted('LM_VERSION', meson.project_version())
config.set_quoted('LM_SOURCE_DIR', meson.project_source_root())
config.set('LM_HOST_MODULES(X)', 'X(' + ') X('.join(host_modules) + ')')
configure_file(output: 'config.h', configuration: config)

host_dep = declare_dependency(
  link_whole: static_library('host', host_sources, dependencies: host_libraries),
  link_args: '-Wl,--wrap=pow',
  include_directories: '.',
  dependencies: host_libraries,
)
