--- The facts of the C API, read from include/luamino: as much of C's syntax as those headers use.
--- A comment that starts with "Internal" hides the next declaration, or the rest of a struct.
local files = require("luamino.files")
local system = require("luamino.system")

local HIDDEN = "@"

---@param text string
---@return string
local function tidy(text)
  return (text:gsub("%s+", " "):match("^ ?(.-) ?$"))
end

--- Calls a function with each part of a text that ends in a semicolon outside braces.
---@param text string
---@param take fun(part: string)
local function each_part(text, take)
  local guarded = text:gsub("%b{}", function(block)
    return (block:gsub(";", "\0"))
  end)
  for part in guarded:gmatch("([^;]*);") do
    take(tidy((part:gsub("\0", ";"))))
  end
end

---@param declaration string
---@param add fun(format: string, ...: any)
local function describe(declaration, add)
  local members, struct = declaration:match("^typedef struct {(.*)} (%w+)$")
  local constants, enum = declaration:match("enum {(.*)} ?(%w*)$")
  if members then
    each_part(members:match("^[^" .. HIDDEN .. "]*"), function(member)
      add("c %s has %s", struct, member)
    end)
  elseif constants then
    local value = 0
    for constant in constants:gmatch("[^, ][^,]*") do
      constant = tidy(constant)
      add(
        "c %s %s",
        enum == "" and "enum" or enum,
        constant:find("=") and constant or constant .. " = " .. value
      )
      value = value + 1
    end
  else
    add("c %s", declaration)
  end
end

---@param add fun(format: string, ...: any)
return function(add)
  local folder = system.data_folder .. "/include/luamino"
  for _, name in ipairs(assert(files.list(folder))) do
    add("c #include <luamino/%s>", name)
    local file <close> = assert(io.open(folder .. "/" .. name, "rb"))
    local text = file:read("a"):gsub("/%* Internal.-%*/", HIDDEN):gsub("/%*.-%*/", "")
    text = text:gsub("#[^\n]*", function(directive)
      if directive:find("^#define LM_") then add("c %s", tidy(directive)) end
      return ""
    end)
    each_part(text:gsub("static inline ([^{]*) %b{}", "%1;"), function(declaration)
      if declaration:sub(1, 1) ~= HIDDEN then describe(declaration, add) end
    end)
  end
end
