# The pinned Lua. Each file in patches/ says what it changes, and why.
project('lua', 'c', version: '5.4.4', default_options: ['c_std=gnu99', 'warning_level=0'])

sources = []
foreach name : '''lapi lauxlib lbaselib lcode lcorolib lctype ldblib ldebug ldo ldump lfunc lgc linit
                  liolib llex lmathlib lmem loadlib lobject lopcodes loslib lparser lstate lstring
                  lstrlib ltable ltablib ltm lundump lutf8lib lvm lzio'''.split()
  sources += 'src' / name + '.c'
endforeach

# With LUA_COMPAT_5_3, as in Debian's Lua, `a <= b` falls back on __lt.
flags = ['-DLUA_COMPAT_5_3', '-ffp-contract=off', '-fno-math-errno']
if host_machine.system() == 'windows'
  flags += ['-DLUA_DIRSEP="/"', '-D__USE_MINGW_ANSI_STDIO']
else
  flags += '-DLUA_USE_POSIX'
endif

# GCC would otherwise have all the interpreter's instructions share one jump, which predicts badly.
cc = meson.get_compiler('c')
if cc.get_id() == 'gcc'
  flags += ['-fno-crossjumping', '-fno-gcse', '--param=max-goto-duplication-insns=40']
endif

# Scripts have a limit on their time, so Lua runs at full speed in every kind of build.
lua_library = static_library('lua', sources, c_args: flags + '-fno-sanitize=all',
                             override_options: ['optimization=2'], gnu_symbol_visibility: 'hidden')

lua_dep = declare_dependency(
  link_with: lua_library,
  compile_args: '-DLM_PINNED_LUA',
  include_directories: include_directories('src', is_system: true),
)
