if os == 'web'
  host_sources += files('posix/files.c', 'posix/journal.c',
                        'web/encoding.c', 'web/locks.c', 'web/meter.c', 'web/process.c', 'web/system.c')
  subdir_done()
endif
host_sources += files(os / 'encoding.c', os / 'files.c', os / 'journal.c', os / 'process.c', os / 'system.c')
host_sources += files(os / 'wait.c')
if os == 'windows'
  subdir('windows')
else
  host_sources += files('posix/library.c')
endif
