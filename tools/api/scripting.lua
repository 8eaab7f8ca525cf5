--- The facts of the scripting API and of the Lua module, read from the annotations.
local actions = require("engine.util.actions")
local color = require("engine.color")
local key_names = require("engine.util.key_names")
local system = require("luamino.system")

---@module "tools.public_types"
local parts = dofile(system.data_folder .. "/tools/public_types.lua")

--- The alternatives of a union, so that adding one takes no fact away.
---@param type string
---@return fun(): string?
local function alternatives(type)
  local plain = type:gsub("luamino%.", "")
  for _, brackets in ipairs({ "%b()", "%b{}", "%b<>", "fun.*" }) do
    plain = plain:gsub(brackets, function(inside)
      return (inside:gsub("|", "/"))
    end)
  end
  return plain:gmatch("[^|]+")
end

---@param add fun(format: string, ...: any)
return function(add)
  ---@param subject string
  ---@param value luamino.AnnotatedValue|luamino.AnnotatedType
  local function describe(subject, value)
    for type in alternatives(value.type) do
      add(
        "lua %s: %s%s",
        subject,
        type,
        value.optional and not type:find("%?$") and ", optional" or ""
      )
    end
  end

  for _, part in ipairs(parts) do
    for _, class in ipairs(part) do
      local name = class.name:match("[^.]*$")
      if class.type then describe(name, class) end
      for _, parent in ipairs(class.parents) do
        add("lua %s is a %s", name, parent:match("[^.]*$"))
      end
      for _, field in ipairs(class.fields) do
        describe(name .. "." .. field.name, field)
      end
      for _, method in ipairs(class.methods) do
        local call = name .. ":" .. method.name
        add("lua %s", call)
        for i, parameter in ipairs(method.parameters) do
          describe(("%s argument %d"):format(call, i), parameter)
        end
        for i, result in ipairs(method.results) do
          describe(("%s result %d"):format(call, i), result)
        end
      end
    end
  end
  for noun, names in pairs({ action = actions, color = color.names, key = key_names }) do
    for _, name in ipairs(names) do
      add("%s %s", noun, name)
    end
  end
end
