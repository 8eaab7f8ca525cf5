--- What the module luamino.compat gives the scripts that load after it: as much of the libraries
--- that the sandbox lacks as portable Lua touches in passing. None of it reaches outside.

local NO_FILES = "scripts run in a sandbox, which has no files"

---@param print fun(...)
---@return table<string, any> globals
return function(print)
  local output = {}
  function output:write(...)
    print((table.concat({ ... }):gsub("\n$", "")))
    return self
  end
  function output:flush()
    return self
  end
  local function nothing() end
  local function no_file()
    return nil, NO_FILES
  end
  return {
    io = {
      stdout = output,
      stderr = output,
      open = no_file,
      type = nothing,
      write = function(...)
        return output:write(...)
      end,
    },
    warn = print,
    os = { getenv = nothing },
    package = { config = "/\n;\n?\n!\n-\n", path = "", loaded = {}, searchpath = no_file },
    debug = {
      getinfo = nothing,
      getmetatable = getmetatable,
      setmetatable = setmetatable,
      traceback = function(message)
        return message or ""
      end,
    },
    -- Some libraries tell objects apart by the address in their text.
    tostring = function(value)
      local text = tostring(value)
      if type(value) == "string" then return text end
      return (text:gsub("^(%a+): #(%d+)$", "%1: 0x%2"))
    end,
  }
end
