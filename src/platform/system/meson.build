host_sources += files('bind_archive.c', 'bind_files.c', 'bind_json.c', 'bind_process.c', 'bind_system.c',
                      os / 'files.c', os / 'process.c', os / 'system.c')
host_libraries += [dependency('jansson'), dependency('minizip')]
host_modules += ['archive', 'files', 'json', 'process', 'system']
if os == 'windows'
  subdir('windows')
endif
