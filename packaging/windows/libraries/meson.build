# The libraries of the Windows build. build.sh puts this file beside their sources.
project('libraries', 'c', default_options: ['c_std=gnu99', 'warning_level=0', 'optimization=2', 'debug=false',
                                            'default_library=static'])

zstd_units = []
foreach folder, names : {
  'common': 'debug entropy_common error_private fse_decompress pool threading xxhash zstd_common',
  'compress': '''fse_compress hist huf_compress zstd_compress zstd_compress_literals zstd_compress_sequences
                 zstd_compress_superblock zstd_double_fast zstd_fast zstd_lazy zstd_ldm zstd_opt''',
  'decompress': 'huf_decompress zstd_ddict zstd_decompress zstd_decompress_block',
}
  foreach name : names.split()
    zstd_units += folder / name
  endforeach
endforeach

# By the names that pkg-config knows. The slowest to compile comes first.
libraries = {
  'sqlite3': {
    'folder': 'sqlite3', 'version': '3.40', 'units': ['sqlite3'], 'headers': ['sqlite3.h'],
    'flags': ['-O1', '-DSQLITE_OMIT_LOAD_EXTENSION'],
  },
  'libzstd': {
    'folder': 'libzstd/lib', 'version': '1.5', 'units': zstd_units, 'headers': ['zstd.h', 'zstd_errors.h'],
    'flags': ['-O1', '-DZSTD_DISABLE_ASM', '-DDYNAMIC_BMI2=0', '-DZSTD_NO_INLINE'],
  },
  'lua5.4': {
    'folder': 'lua5.4/src', 'version': '5.4',
    'units': '''lapi lauxlib lbaselib lcode lcorolib lctype ldblib ldebug ldo ldump lfunc lgc linit liolib
                llex lmathlib lmem loadlib lobject lopcodes loslib lparser lstate lstring lstrlib ltable
                ltablib ltm lundump lutf8lib lvm lzio'''.split(),
    'headers': ['lauxlib.h', 'lua.h', 'luaconf.h', 'lualib.h'],
    'flags': ['-ffp-contract=off', '-fno-math-errno', '-DLUA_COMPAT_5_3', '-DLUA_DIRSEP="/"',
              '-D__USE_MINGW_ANSI_STDIO'],
  },
  'jansson': {
    'folder': 'jansson/src', 'version': '2.14',
    'units': 'dump error hashtable hashtable_seed load memory pack_unpack strbuffer strconv utf value'.split(),
    'headers': ['jansson.h', '../android/jansson_config.h'],
    'flags': ['-I' + meson.current_source_dir() / 'jansson/android', '-DHAVE_STDINT_H', '-DHAVE_UNISTD_H',
              '-DUSE_WINDOWS_CRYPTOAPI'],
  },
  'minizip': {
    'folder': 'zlib', 'version': '1.1',
    'units': 'contrib/minizip/ioapi contrib/minizip/unzip adler32 crc32 inffast inflate inftrees zutil'.split(),
    'headers': ['contrib/minizip/ioapi.h', 'contrib/minizip/unzip.h', 'zconf.h', 'zlib.h'],
  },
  'cmocka': {
    'folder': 'cmocka/src', 'version': '1.1', 'units': ['cmocka'], 'headers': ['../include/cmocka.h'],
    'flags': ['-I' + meson.current_source_dir() / 'cmocka/include', '-DHAVE_INTTYPES_H', '-DHAVE_SIGNAL_H',
              '-DHAVE_SNPRINTF', '-DHAVE_VSNPRINTF'],
  },
}

foreach name, about : libraries
  sources = []
  foreach unit : about['units']
    sources += about['folder'] / unit + '.c'
  endforeach
  foreach header : about['headers']
    install_headers(about['folder'] / header)
  endforeach
  built = library(name, sources, include_directories: about['folder'], c_args: about.get('flags', []),
                  install: true)
  import('pkgconfig').generate(built, version: about['version'])
endforeach
