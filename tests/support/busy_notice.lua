--- Stands in for a front end while scripts work (host.base.busy). To it every frame is late, so what
--- happens depends on the heartbeats alone and on no clock.
local busy = require("host.base.busy")
local t = require("support.test")

--- Attends until the test ends. Its player has `done` nothing, until the test or `on_look` says so.
--- `looks` counts the heartbeats, and `shown` has the progress of each notice, or false.
return function(on_look)
  local notice, patience = { looks = 0, shown = {} }, busy.patience
  function notice:look()
    self.looks = self.looks + 1
    if on_look then on_look(self) end
    return self.done
  end
  function notice:show(progress)
    table.insert(self.shown, progress or false)
  end
  busy.patience = 0
  local attendance = busy.attend(notice)
  t.defer(function()
    local _ <close> = attendance
    busy.patience = patience
  end)
  return notice
end
