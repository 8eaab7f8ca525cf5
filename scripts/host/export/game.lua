--- Checks that a mod can stand alone, and makes the files of the folder `game` for it, which
--- host.base.standalone reads.
local ModIndex = require("host.mods.index")
local Session = require("host.game.session")
local by_order = require("host.base.by_order")
local catalog = require("host.catalog")
local contents = require("host.mods.contents")
local fault = require("host.base.fault")
local files = require("luamino.files")
local json = require("host.base.json")
local manifest = require("host.mods.manifest")
local mods = require("host.mods")

---@class luamino.ExportedGame
---@field title string
---@field file_name string the title, as any system allows it in a file's name
---@field description string?
---@field picture string? a PNG file
---@field saves string as in luamino.StandaloneGame
---@field files luamino.Contents of the folder `game`

local DEVICES = { "^con$", "^prn$", "^aux$", "^nul$", "^com%d$", "^lpt%d$" }

---@param name string
---@return string
local function as_file_name(name)
  name = name:gsub('[%c<>:"/\\|?*]', " "):gsub("%s+", " "):gsub("^[ .]+", ""):gsub("[ .]+$", "")
  for _, device in ipairs(DEVICES) do
    if name:match("^[^.]*"):lower():find(device) then return "_" .. name end
  end
  return name ~= "" and name or "game"
end

--- Raises the first fault of any definition, as when one needs a mod that the game will not have.
---@param mod luamino.Mod
---@return table<string, luamino.Listing[]> by kind
local function load_definitions(mod)
  local _ <close> = ModIndex.share()
  local listings, problems = catalog.list()
  if problems[1] then fault.script("%s", problems[1]) end
  local own = { mode = {}, campaign = {}, match = {}, screen = {}, theme = {} }
  for _, listing in ipairs(listings) do
    if not listing.shipped and own[listing.kind] then table.insert(own[listing.kind], listing) end
  end
  for _, mode in ipairs(own.mode) do
    local _ <close> = Session.new({ mode = mode.id, seed = 1 }, { print = function() end })
  end
  for _, campaign in ipairs(own.campaign) do
    catalog.campaign(campaign.id)
  end
  if not (own.mode[1] or own.campaign[1] or own.screen[1]) then
    fault.script("%s: a game needs a mode or a screen, and this mod has neither", mod.shown)
  end
  return own
end

---@param path string
---@return luamino.Mod
local function open(path)
  local mod = mods.keep_only(path)
  fault.check(path, files.real_path(path))
  return mod or fault.usage("%s: a mod is a .lua file, a folder or a .zip file", path)
end

---@param path string a script, a folder or a zip file
---@return luamino.ExportedGame
return function(path)
  local mod = open(path)
  local about, own = manifest.read(mod), load_definitions(mod)
  local offered = own.campaign[1] and own.campaign or own.mode
  local lone = not offered[2] and offered[1] or {}
  local title, author = about.title or lone.title or mod.name, about.author or lone.author
  local name, screens = mod.root:match("[^/]*$"), {}
  for i, screen in ipairs(own.screen) do
    screens[i] = screen.id
  end
  ---@type luamino.StandaloneGame
  local game = {
    title = title,
    saves = as_file_name(author and ("%s by %s"):format(mod.name, author) or mod.name),
    mod = name,
    has_picture = about.picture ~= nil,
    theme = (by_order(own.theme)[1] or {}).id,
    screens = screens,
    has_match = own.match[1] ~= nil,
  }
  local written = { ["game.json"] = json.encode(game) .. "\n", ["picture.png"] = about.picture }
  for inner, bytes in pairs(contents.read(mod.root, mod.shown)) do
    written["mod/" .. name .. (inner ~= "" and "/" .. inner or "")] = bytes
  end
  return {
    title = title,
    file_name = as_file_name(title),
    description = about.description or lone.description,
    picture = about.picture,
    saves = game.saves,
    files = written,
  }
end
