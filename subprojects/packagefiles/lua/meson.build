project('lua', 'c', version: '5.4.4', default_options: ['c_std=gnu99', 'warning_level=0'])

sources = []
foreach name : '''lapi lauxlib lbaselib lcode lcorolib lctype ldblib ldebug ldo ldump lfunc lgc linit
                  liolib llex lmathlib lmem loadlib lobject lopcodes loslib lparser lstate lstring
                  lstrlib ltable ltablib ltm lundump lutf8lib lvm lzio'''.split()
  sources += 'src' / name + '.c'
endforeach

lua_dep = declare_dependency(
  link_with: static_library('lua', sources, c_args: ['-DLUA_USE_POSIX', '-ffp-contract=off']),
  include_directories: include_directories('src', is_system: true),
)
