import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { channels, type Bridge } from '../model/ipc/bridge.ts'

const bridge: Bridge = {
  call: (id, method, input) => ipcRenderer.invoke(channels.call, id, method, input),
  cancel: (id) => void ipcRenderer.invoke(channels.cancel, id),
  // The path is read here, where the page cannot choose it: a File made by a script has none.
  drop: (file) => ipcRenderer.invoke(channels.drop, webUtils.getPathForFile(file)),
  listen: (listener) => void ipcRenderer.on(channels.event, (_, event) => listener(event)),
}

contextBridge.exposeInMainWorld('etalon', bridge)
