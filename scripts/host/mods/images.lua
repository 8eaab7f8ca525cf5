--- The images of one game or one mod's screen, each read when it is first drawn.
local busy = require("host.base.busy")
local draw = require("luamino.draw")
local fault = require("host.base.fault")
local mods = require("host.mods")

local MAX_IMAGE_PIXELS = 64 * 1024 * 1024

--- Makes the cache. It raises a fault for one that cannot be read.
---@param read fun(handle: string): string?, string?
---@return fun(handle: string): luamino.Image
return function(read)
  local images, pixels = {}, 0
  return function(handle)
    if images[handle] then return images[handle] end
    local image
    local bytes, cause = read(handle)
    if bytes then
      image, cause = draw.load_image(bytes, busy.check_in)
    end
    if not image then fault.script("%s: %s", mods.show(handle), cause) end
    ---@cast image luamino.Image
    local width, height = image:size()
    pixels = pixels + width * height
    if pixels > MAX_IMAGE_PIXELS then
      fault.script("%s: a game's images are over the limit of %d pixels", handle, MAX_IMAGE_PIXELS)
    end
    images[handle] = image
    return image
  end
end
