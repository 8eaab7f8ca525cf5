host_sources += files(
  'arena.c', 'delta.c', 'heartbeat.c', 'key_index.c', 'ordered_keys.c', 'portable_math.c', 'sandbox.c', 'stdlib.c', 'transfer.c',
  'watchdog.c', (os == 'web' ? 'posix' : os) / 'c_locale.c', os / 'pages.c', os / 'ticker.c',
)
if os == 'posix'
  host_libraries += cc.find_library('rt', required: false)
endif
