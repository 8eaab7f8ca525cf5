--- The key hints are in the theme's colours, so they get its background too.

---@type luamino.Component
return {
  order = 7,
  whole = true,
  depends = function() end,
  draw = function(self, canvas)
    local scene = self.scene
    local height = math.min(36, scene.height - scene.box.y - scene.box.h)
    if height > 24 then canvas:rect(0, scene.height - height, scene.width, height, "background") end
  end,
}
