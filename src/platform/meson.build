# On Linux these libraries are opened when they are first used, by the names that are found here.
# Elsewhere they are linked.
net_files = {}
websockets = dependency('libwebsockets', version: '>= 4.1', required: get_option('online'))
postgres = dependency(websockets.found() and os == 'posix' ? 'libpq' : '', required: false)
foreach name, about : {'LWS': [websockets, 'libwebsockets.so'], 'PQ': [postgres, 'libpq.so'],
                       'ZIP': [dependency('libzip', version: '>= 1.6'), 'libzip.so']}
  if about[0].found() and os == 'posix'
    dynamic = run_command(find_program('readelf'), '--dynamic', about[0].get_variable('libdir') / about[1],
                          env: {'LC_ALL': 'C'}, check: true).stdout()
    net_files += {name: dynamic.split('soname: [')[1].split(']')[0]}
    host_libraries += about[0].partial_dependency(compile_args: true, includes: true)
  else
    host_libraries += about[0]
  endif
endforeach

subdir('os')
subdir('net')
subdir('solver')
if os != 'web'
  subdir('terminal')
endif
if get_option('window')
  subdir('graphics')
  if os != 'web'
    subdir('window')
  endif
  subdir('audio')
endif
