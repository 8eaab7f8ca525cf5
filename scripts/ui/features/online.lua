--- Keeps an online room going, whichever screen lies over it.

---@param app luamino.App
---@return table
local function new(app)
  return {
    tick = function()
      local screen = app:find("online.room") or app:find("online")
      if screen then screen:poll() end
    end,
    update = function()
      local room = app:find("online.room")
      if room then room:run_frame() end
    end,
  }
end

return { new = new }
