--- The installed mods, each with its picture, to switch off and on, to remove and to restore.
local catalog = require("host.catalog")
local draw = require("luamino.draw")
local fault = require("host.base.fault")
local manifest = require("host.mods.manifest")
local mods = require("host.mods")
local mods_folder = require("host.editors.mods_folder")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local rows_of = require("ui.widgets.rows")
local strings = require("ui.text.strings")
local switches = require("host.mods.switches")
local text = require("host.base.text")
local theme = require("ui.look.theme")
local unicode = require("luamino.unicode")
local widgets = require("ui.widgets")

---@class luamino.ModsScreen: luamino.Screen
---@field app luamino.App
---@field list luamino.List
---@field private listings luamino.Listing[]
---@field private problems string[]
local Screen = {}
Screen.__index = Screen

local WIDEST_LIST, HELP_HEIGHT, ROW_HEIGHT, PICTURE, SWITCH = 860, 54, 68, 52, 70
local REMOVE = { delete = true, backspace = true, ["pad+x"] = true }

---@param app luamino.App
---@return luamino.ModsScreen
function Screen.new(app)
  return setmetatable({ app = app, list = widgets.list(app, {}) }, Screen)
end

---@param words string
---@return string
local function one_line(words)
  return (text.printable(words):gsub("%s+", " "))
end

--- What a row shows, which is read when it is first needed. With no manifest, a mod that is on and
--- has one definition is described by that. No script of a mod that is off is ever run.
---@private
---@param row luamino.Row
---@return table
function Screen:about(row)
  if row.about then return row.about end
  local kept = row.kept
  local ok, given = fault.catch(manifest.read, kept.mod)
  local about = ok and given or { problem = given.message }
  local own = kept.state == "on" and mods_folder.listings_at(self.listings, kept.path) or {}
  local lone = not own[2] and own[1] or {}
  for _, field in ipairs({ "title", "author", "version", "description" }) do
    local words = about[field] or lone[field] and strings.translate(lone[field], lone.translations)
    about[field] = words and words ~= "" and one_line(words) or nil
  end
  for _, problem in ipairs(self.problems) do
    local is_its_own = problem:find(kept.path .. "/", 1, true) == 1
      or problem:find(kept.path .. ":", 1, true) == 1
    about.problem = about.problem or is_its_own and problem or nil
  end
  about.title = about.title or one_line(kept.mod.name)
  about.image, about.picture = about.picture and draw.load_image(about.picture), nil
  row.about = about
  return about
end

--- A theme or a screen that is no longer there is taken out of the settings.
---@private
---@param gone luamino.Listing[]
function Screen:forget(gone)
  local app, is_gone, screens = self.app, {}, {}
  for _, listing in ipairs(gone) do
    is_gone[listing.kind .. " " .. listing.id] = true
  end
  for _, id in ipairs(app.settings:get("screens")) do
    if not is_gone["screen " .. id] then table.insert(screens, id) end
  end
  if #screens < #app.settings:get("screens") then app:set("screens", screens) end
  if is_gone["theme " .. app.settings:get("theme")] then app:set("theme", "default") end
end

---@private
---@param kept luamino.KeptMod
---@param state luamino.ModState
function Screen:move(kept, state)
  local own = kept.state == "on" and mods_folder.listings_at(self.listings, kept.path) or {}
  local ok, path = self.app:try(switches.move, kept, state)
  if ok then self:forget(own) end
  self:refresh(ok and state ~= "removed" and path or nil)
end

--- Cancel has the focus, so that no stray press removes anything.
---@private
---@param row luamino.Row
function Screen:ask_to_remove(row)
  local app, title = self.app, self:about(row).title
  local dialog = { overlay = true, name = "remove_mod" }
  local list = widgets.list(app, {
    rows_of.button("tools.cancel", app.pop, app),
    rows_of.button("mods.remove", function()
      app:pop()
      self:move(row.kept, "removed")
    end),
  })
  function dialog.event(_, event)
    return list:event(event)
  end
  function dialog.draw(_, w, h)
    local box = page.dialog(480, 124 + list:height(), w, h)
    local x, width = box.x + 14, box.w - 28
    local question = strings.get("mods.ask", { title = title })
    paint.text(question, x, box.y + 14, { font = "heading", size = 26, width = width })
    local style = { size = 15, color = "muted", width = width }
    paint.paragraph(strings.get("mods.nothing_lost"), x, box.y + 44, style, 3)
    list:draw({ x = box.x, y = box.y + 124, w = box.w, h = box.h - 124 })
  end
  app:push(dialog)
end

--- A mod with no picture has its initial.
---@param about table
---@param x number
---@param y number
local function draw_picture(about, x, y)
  if about.image then return draw.image(about.image, x, y, PICTURE, PICTURE, 0xffffffff) end
  draw.rect(x, y, PICTURE, PICTURE, theme.color.line, theme.radius)
  local initial = unicode.upper(unicode.graphemes(about.title)[1] or "")
  local style = { font = "heading", size = 26, align = "center", width = PICTURE }
  paint.text(initial, x + PICTURE / 2, y + PICTURE / 2, style)
end

---@private
---@param row luamino.Row
---@param box luamino.Box
function Screen:draw_row(row, box)
  local about, state, middle = self:about(row), row.kept.state, box.y + box.h / 2
  local label = strings.get(state == "removed" and "mods.restore" or "mods.remove")
  local button = { y = middle - 16, w = paint.width(label, { size = 14 }) + 24, h = 32 }
  button.x, row.button = box.x + box.w - button.w - (state == "removed" and 14 or SWITCH), button
  draw.outline(button.x, button.y, button.w, button.h, theme.color.line, theme.radius * 0.7, 1.5)
  paint.text(label, button.x + button.w / 2, middle, { size = 14, align = "center" })
  local opacity = draw.opacity(state == "on" and 1 or 0.5)
  draw_picture(about, box.x + 8, middle - PICTURE / 2)
  draw.opacity(opacity)
  local x = box.x + PICTURE + 22
  local width = button.x - x - 12
  local color = about.problem and "danger" or state == "on" and "text" or "muted"
  paint.text(about.title, x, middle - 11, { font = "bold", color = color, width = width })
  local facts = { about.version }
  facts[#facts + 1] = about.author and strings.get("mods.by", { author = about.author })
  facts[#facts + 1] = one_line(row.kept.file)
  paint.text(
    table.concat(facts, " · "),
    x,
    middle + 13,
    { size = 14, color = "muted", width = width }
  )
end

--- A row is a switch with a button on it. That of a removed mod has only the button.
---@private
---@param kept luamino.KeptMod
---@return luamino.Row
function Screen:row(kept)
  local is_removed = kept.state == "removed"
  local function flip()
    self:move(kept, kept.state == "on" and "off" or "on")
  end
  local function is_on()
    return kept.state == "on"
  end
  local spec = { label = "", height = ROW_HEIGHT, kept = kept, get = is_on, set = flip, run = flip }
  local row = is_removed and widgets.button(spec) or widgets.toggle(spec)
  local draw_switch, take = row.draw, assert(row.event)
  function row.draw(_, box, focused)
    draw_switch(row, box, focused)
    self:draw_row(row, box)
  end
  function row.event(_, event, app)
    local removes = REMOVE[event.shortcut]
      or event.type == "button" and paint.inside(event, row.button)
    if is_removed or not removes then return take(row, event, app) end
    self:ask_to_remove(row)
    return true
  end
  return row
end

--- A mod keeps its place when it is switched, and the removed ones come last.
---@param a luamino.KeptMod
---@param b luamino.KeptMod
---@return boolean
local function comes_before(a, b)
  if (a.state == "removed") ~= (b.state == "removed") then return b.state == "removed" end
  local first, second = unicode.fold(a.file), unicode.fold(b.file)
  return first < second or first == second and a.path < b.path
end

--- Reads the mods anew.
---@param path string? of one to give the focus to
function Screen:refresh(path)
  local all, rows, focus = switches.list(), {}, nil
  self.listings, self.problems = catalog.at_hand()
  table.sort(all, comes_before)
  for index, kept in ipairs(all) do
    if kept.state == "removed" and (index == 1 or all[index - 1].state ~= "removed") then
      table.insert(rows, widgets.heading({ label = strings.get("mods.removed") }))
    end
    table.insert(rows, self:row(kept))
    if kept.path == path then focus = #rows end
  end
  self.list:set_rows(rows)
  if focus then self.list:focus(focus) end
  self.app:animate()
end

function Screen:enter()
  self:refresh()
end

--- Shows a mod that has just been dropped on the window.
---@param listing luamino.Listing
function Screen:choose(listing)
  self:refresh((mods.split(listing.script) or {}).shown)
end

---@param event luamino.InputEvent
---@return boolean?
function Screen:event(event)
  return self.list:event(event)
end

---@param w number
---@param h number
function Screen:draw(w, h)
  local row = self.list:focused()
  local state = row and row.kept.state
  local does = ({ on = "mods.switch_off", off = "mods.switch_on", removed = "mods.restore" })[state]
  local hints = row and { { "vertical" }, { "accept", strings.get(does) } } or {}
  if row and state ~= "removed" then
    table.insert(hints, { "Del", strings.get("mods.remove"), button = "X" })
  end
  table.insert(hints, { "back" })
  local area = page.draw(strings.get("menu.mods"), hints, w, h)
  local width = math.min(area.w, WIDEST_LIST)
  if not row then
    local advice = strings.get("mods.none", { folder = one_line(mods.folder()) })
    paint.paragraph(advice, area.x, area.y, { color = "muted", width = width })
    return
  end
  local height, about = math.min(area.h - HELP_HEIGHT, self.list:height()), self:about(row)
  self.list:draw({ x = area.x, y = area.y, w = width, h = height })
  local help = about.problem or state == "on" and about.description or row.kept.path
  page.help(area.x, area.y + height + 10, width, one_line(help), about.problem ~= nil)
end

return Screen
