--- Fills the window with a colour, an image or a shader. With none of them, the theme's
--- background shows. It takes the place of the default scene's scenery.

---@type luamino.Component
return {
  order = 0,
  whole = true,
  update = function(self)
    self.hidden = not (self.color or self.image or self.shader)
    if not self.hidden then self.scene.vars.has_backdrop = true end
  end,
  draw = function(self, canvas)
    local w, h = self.box.w, self.box.h
    if self.color then canvas:rect(0, 0, w, h, self.color, { bottom = self.bottom or nil }) end
    if self.image then canvas:image(self.image, 0, 0, w, h) end
    if not self.shader then return end
    local scene = self.scene
    local options = { resolution = self.resolution * math.max(0.25, scene.detail) }
    if scene.effects == 0 then
      options.time, options.rate = 0, 0
    end
    canvas:shader(self.shader, 0, 0, w, h, options)
  end,
  color = false,
  bottom = false,
  image = false,
  shader = false,
  resolution = 0.5,
}
