# On Linux these libraries are opened when they are first used, by the names that are found here.
# Elsewhere they are linked.
net_files = {}
websockets = dependency('libwebsockets', version: '>= 4.1', required: get_option('online'))
postgres = dependency(websockets.found() and os == 'posix' ? 'libpq' : '', required: false)
foreach name, about : {'LWS': [websockets, 'libwebsockets.so'], 'PQ': [postgres, 'libpq.so']}
  if about[0].found() and os == 'posix'
    dynamic = run_command(find_program('readelf'), '--dynamic', about[0].get_variable('libdir') / about[1],
                          env: {'LC_ALL': 'C'}, check: true).stdout()
    net_files += {name: dynamic.split('soname: [')[1].split(']')[0]}
    host_libraries += about[0].partial_dependency(compile_args: true, includes: true)
  else
    host_libraries += about[0]
  endif
endforeach

if os == 'web'
  host_sources += files('web/websocket.c')
elif websockets.found()
  host_sources += files('hub_connection.c', 'hub_loop.c', 'hub_receive.c', 'hub_send.c')
  host_sources += files('input_end.c', 'lws.c', 'websocket.c', os / 'service.c')
  if os == 'posix'
    host_sources += files('library.c')
  else
    host_sources += files('windows/roots.c')
    host_libraries += cc.find_library('crypt32')
    host_libraries += [cc.find_library('bcrypt'), cc.find_library('iphlpapi'), cc.find_library('ws2_32')]
  endif
endif
