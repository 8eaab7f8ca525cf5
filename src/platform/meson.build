subdir('os')
subdir('net')
subdir('solver')
subdir('terminal')
if get_option('window')
  subdir('graphics')
  subdir('window')
  subdir('audio')
endif
