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

# By the names that pkg-config knows. The slowest to compile comes first. `flags` are for compiling a
# library, and `public_flags` also for whatever uses it.
libraries = {
  'sqlite3': {
    'folder': 'sqlite3', 'version': '3.40', 'units': ['sqlite3'], 'headers': ['sqlite3.h'],
    'flags': ['-O1', '-DSQLITE_OMIT_LOAD_EXTENSION'],
  },
  'libzstd': {
    'folder': 'libzstd/lib', 'version': '1.5', 'units': zstd_units, 'headers': ['zstd.h', 'zstd_errors.h'],
    'flags': ['-O1', '-DZSTD_DISABLE_ASM', '-DDYNAMIC_BMI2=0', '-DZSTD_NO_INLINE'],
  },
  'jansson': {
    'folder': 'jansson/src', 'version': '2.14',
    'units': 'dump error hashtable hashtable_seed load memory pack_unpack strbuffer strconv utf value'.split(),
    'headers': ['jansson.h', '../android/jansson_config.h'],
    'flags': ['-I' + meson.current_source_dir() / 'jansson/android', '-DHAVE_STDINT_H', '-DHAVE_UNISTD_H',
              '-DUSE_WINDOWS_CRYPTOAPI'],
  },
  'libutf8proc': {
    'folder': 'utf8proc', 'version': '2.8', 'units': ['utf8proc'], 'headers': ['utf8proc.h'],
    'public_flags': ['-DUTF8PROC_STATIC'],
  },
  'zlib': {
    'folder': 'zlib', 'version': '1.2',
    'units': 'adler32 crc32 deflate inffast inflate inftrees trees zutil'.split(),
    'headers': ['zconf.h', 'zlib.h'],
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
  public_flags = about.get('public_flags', [])
  built = library(name, sources, include_directories: about['folder'],
                  c_args: about.get('flags', []) + public_flags, install: true)
  import('pkgconfig').generate(built, version: about['version'], extra_cflags: public_flags)
endforeach
