--- The player's skins: sheets of tiles as other games lay them out, kept in a folder.
local busy = require("host.base.busy")
local draw = require("luamino.draw")
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local text = require("host.base.text")
local unicode = require("luamino.unicode")

local skins = {}

---@class luamino.SkinSheet
---@field image luamino.Image
---@field colors string[] the colours that it has tiles for
---@field tiles table<string, integer[]> by colour: x, y, width and height

--- The setting's value for no skin, which leaves the theme's blocks.
skins.NONE = "none"

local MAX_BYTES, MAX_NAME = 16 * 1024 * 1024, 100
local UNKNOWN = "%s: it is %d by %d pixels, unlike a TETR.IO, Jstris or Techmino skin"

--- The colours of Z, L, O, S, I, J and T, which is the order that TETR.IO and Jstris share.
local SEVEN = "red orange yellow green cyan blue purple"
local TECHMINO = "red coral orange yellow lime - green aqua cyan - blue indigo violet purple "
  .. "magenta pink - - - gray"

--- Where tiles are in a sheet.
---@class luamino.SkinLayout
---@field order string their colours, with "-" for a tile that is not used
---@field side number
---@field columns integer
---@field across? number from one tile to the next, if that is not `side`
---@field down? number
---@field top? number

--- Of a sheet with connected tiles, only those that stand alone are used.
---@param width integer
---@param height integer
---@return luamino.SkinLayout?
local function layout_of(width, height)
  if math.abs(width / height - 9) < 0.05 or width * 20 == height * 9 then
    return { order = "gray - " .. SEVEN, side = math.min(width / 9, height), columns = 9 }
  elseif width / height >= 12 and width / height <= 12.5 then
    return { order = SEVEN .. " - - gray", side = height, across = width / 12, columns = 12 }
  elseif width * 3 == height * 8 then
    return { order = TECHMINO, side = width / 8, columns = 8 }
  elseif width == height and (width == 256 or width == 512) then
    return { order = SEVEN .. " - gray", side = width * 6 / 32, columns = 5 }
  elseif width == height and (width == 1024 or width == 2048) then
    local order, side = "red orange yellow green gray cyan blue purple", width * 6 / 128
    return {
      order = order,
      side = side,
      columns = 5,
      across = 4 * side,
      down = 6 * side,
      top = 3 * side,
    }
  end
end

---@param path string
---@return luamino.SkinSheet
---@return string bytes
local function read(path)
  local bytes = fault.check(path, text.read_bytes(path, MAX_BYTES))
  local image = fault.check(path, draw.load_image(bytes, busy.check_in))
  local width, height = image:size()
  local layout = layout_of(width, height) or fault.usage(UNKNOWN, path, width, height)
  local sheet, index, side = { image = image, colors = {}, tiles = {} }, 0, math.floor(layout.side)
  for color in layout.order:gmatch("%S+") do
    local x = math.floor(index % layout.columns * (layout.across or layout.side))
    local y = math.floor(index // layout.columns * (layout.down or layout.side) + (layout.top or 0))
    if color ~= "-" then
      table.insert(sheet.colors, color)
      sheet.tiles[color] = { x, y, side, side }
    end
    index = index + 1
  end
  return sheet, bytes
end

---@return string
function skins.folder()
  return folders.data .. "/skins"
end

--- The name that the settings know a file by, if it is a PNG. They allow no comma or #.
---@param path string
---@return string?
function skins.name_of(path)
  local name = path:match("([^/\\]*)%.[Pp][Nn][Gg]$")
  if not name then return nil end
  name = text.trim((text.valid(name:sub(1, MAX_NAME)):gsub('[%c,#<>:"|?*]', "_"):gsub("^%.", "_")))
  return (name == "" or name == skins.NONE) and name .. "_" or name
end

--- The skins in the folder.
---@return string[] names
---@return table<string, string> paths by name
function skins.list()
  local names, paths = {}, {}
  for _, file in ipairs(files.list(skins.folder()) or {}) do
    local name = skins.name_of(file)
    if name and not paths[name] then
      names[#names + 1], paths[name] = name, skins.folder() .. "/" .. file
    end
  end
  return names, paths
end

--- A name that was typed may have other capitals, and the extension.
--- Raises a fault if there is no such skin, or it cannot be read.
---@param name string
---@return luamino.SkinSheet
function skins.load(name)
  local names, paths = skins.list()
  local path, wanted = paths[name], unicode.fold(skins.name_of(name) or name)
  for _, other in ipairs(names) do
    path = path or unicode.fold(other) == wanted and paths[other] or nil
  end
  return (read(path or fault.usage("there is no skin '%s' in %s", name, skins.folder())))
end

--- Copies a sheet to the folder, and gives its name. Another skin of that name is kept.
---@param path string of a PNG file
---@return string
function skins.install(path)
  local _, bytes = read(path)
  local own, paths = assert(skins.name_of(path)), select(2, skins.list())
  local name, number = own, 1
  local function target()
    return paths[name] or ("%s/%s.png"):format(skins.folder(), name)
  end
  while files.info(target()) and text.read_bytes(target(), MAX_BYTES) ~= bytes do
    number = number + 1
    name = ("%s %d"):format(own:sub(1, MAX_NAME - 10), number)
  end
  fault.check(skins.folder(), files.make_folder(skins.folder()))
  fault.check(target(), files.replace(target(), bytes))
  return assert(skins.name_of(target()))
end

return skins
