host_sources += files('bind_archive.c', 'bind_files.c', 'bind_json.c', 'bind_process.c', 'bind_system.c',
                      'bind_unicode.c', os / 'files.c', os / 'process.c', os / 'system.c')
host_libraries += [dependency('jansson'), dependency('libzip'), dependency('libutf8proc')]
host_modules += ['archive', 'files', 'json', 'process', 'system', 'unicode']
if os == 'windows'
  subdir('windows')
endif
