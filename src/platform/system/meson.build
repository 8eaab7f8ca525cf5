host_sources += files('bind_archive.c', 'bind_files.c', 'bind_json.c', 'bind_process.c', 'bind_system.c',
                      'files.c', 'process.c', 'system.c')
host_libraries += [dependency('jansson'), dependency('physfs')]
host_modules += ['archive', 'files', 'json', 'process', 'system']
