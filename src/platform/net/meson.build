if os == 'web'
  host_sources += files('web/websocket.c')
elif websockets.found()
  host_sources += files('hub_connection.c', 'hub_loop.c', 'hub_receive.c', 'hub_send.c')
  host_sources += files('input_end.c', 'lws.c', 'websocket.c', os / 'service.c')
  if os == 'windows'
    host_sources += files('windows/roots.c')
    host_libraries += cc.find_library('crypt32')
    host_libraries += [cc.find_library('bcrypt'), cc.find_library('iphlpapi'), cc.find_library('ws2_32')]
  endif
endif
