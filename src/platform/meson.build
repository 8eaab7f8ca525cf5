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
