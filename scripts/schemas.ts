import { writeFileSync } from 'node:fs'
import { jsonSchemas } from '../src/model/corpus/json-schemas.ts'

for (const [file, text] of jsonSchemas()) writeFileSync(`schemas/${file}`, text)
