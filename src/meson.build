threads = []
if os != 'web'
  threads = os == 'windows' ? cc.find_library('winpthread', static: true) : dependency('threads')
endif
libm = cc.find_library('m', required: false)

# The system's Lua stands in for the pinned one only where that would have to be downloaded.
fs = import('fs')
lua_folder = meson.project_source_root() / 'subprojects/lua-5.4.4'
has_lua_source = fs.exists(lua_folder) or fs.exists('../subprojects/packagecache/lua-5.4.4.tar.gz')
lua = dependency('', required: false)
if get_option('pinned_lua').disabled() or (get_option('pinned_lua').auto() and not has_lua_source)
  lua = dependency('lua5.4', 'lua-5.4', 'lua54', 'lua', version: ['>= 5.4', '< 5.5'], static: true,
                   allow_fallback: false, required: get_option('pinned_lua').disabled())
endif
has_pinned_lua = not lua.found()
if has_pinned_lua
  lua_project = subproject('lua', default_options: 'werror=false')
  lua = lua_project.get_variable('lua_dep')
  # Meson patches the source only as it unpacks it.
  foreach patch : fs.read('../subprojects/lua.wrap').split('diff_files =')[1].split(',')
    ours = '../subprojects/packagefiles' / patch.strip()
    applied = lua_folder / 'patches' / fs.name(ours)
    assert(fs.exists(applied) and fs.read(applied) == fs.read(ours),
           'the patches to Lua have changed; run tools/fetch_lua.sh')
  endforeach
else
  warning('This build uses the system\'s Lua, so a mod\'s game may not replay in other runs or builds. ' +
          'Run tools/fetch_lua.sh to get the pinned one; see "The pinned Lua" in docs/reference/embedding.md.')
endif

# Each part of the host adds to these.
host_sources = []
host_libraries = [core_dep, lua, libm, threads]
program_sources = []
# The system's Lua is linked statically, so that its calls of pow, which is `^`, can go to ours.
program_link_args = has_pinned_lua ? [] : ['-Wl,--wrap=pow']

subdir('platform')
subdir('sandbox')
subdir('api')

config = configuration_data()
config.set_quoted('LM_VERSION', meson.project_version())
config.set_quoted('LM_OS', os)
config.set_quoted('LM_SOURCE_DIR', meson.project_source_root())
module_folder = get_option('libdir') / 'lua' / '5.4'
foreach name, folder : {'PROGRAM': get_option('bindir'), 'MODULE': module_folder}
  path = get_option('datadir') / 'luamino'
  foreach part : folder.split('/')
    path = '..' / path
  endforeach
  config.set_quoted('LM_DATA_FROM_' + name, path)
endforeach
foreach name, file : net_files
  config.set_quoted('LM_' + name + '_FILE', file)
endforeach
config.set('LM_HOST_MODULES(X)', 'X(' + ') X('.join(host_modules) + ')')
configure_file(output: 'config.h', configuration: config)

host = static_library('host', 'run.c', host_sources, dependencies: host_libraries,
                      gnu_symbol_visibility: 'hidden')
host_dep = declare_dependency(
  link_whole: host,
  link_args: program_link_args,
  sources: program_sources,
  include_directories: '.',
  dependencies: host_libraries,
)

# On Windows a module would need Lua as a DLL, and a browser has no modules.
lua_module = []
if os != 'posix'
  subdir_done()
endif

# The module uses the Lua that loads it, but runs rules states on the pinned one.
module_sources = ['module.c']
if has_pinned_lua
  module_sources += custom_target(
    'private-sandbox',
    input: [host, lua_project.get_variable('lua_library')],
    output: 'private_sandbox.o',
    command: [find_program('hide_lua.sh'), '@OUTPUT@', '@INPUT@', find_program('objcopy'),
              cc.cmd_array()],
  )
endif

# It is never unloaded, as its timer's handler stays set.
lua_module = shared_module(
  'luamino', module_sources,
  name_prefix: '',
  # By its path, the archive gives only the objects needed, and not the libraries of the rest.
  # The path is relative: Meson would make an absolute one an input that Ninja has no rule for.
  link_args: [host.full_path().replace(meson.global_build_root() + '/', ''),
              '-Wl,-z,nodelete', '-Wl,--exclude-libs,ALL'],
  link_depends: host,
  dependencies: [core_dep, lua.partial_dependency(compile_args: true, includes: true),
                 dependency('libzip'), dependency('libutf8proc'), dependency('libzstd'), libm, threads],
  install: true,
  install_dir: module_folder,
)
