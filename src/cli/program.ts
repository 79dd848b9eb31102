/** The command line's grammar. Each command's code is loaded only when it is called. */
import { Command, CommanderError, Option } from 'commander'
import { failuresOf } from '../messages/failures.ts'
import { help, helpTitles, wrongUsage } from '../messages/help.ts'
import { languages, type Language } from '../model/text.ts'
import { VERSION } from '../model/version.ts'
import type { Runner } from '../runner/runner.ts'
import { exit, type ExitCode } from './exit.ts'
import { UsageProblem, type Invocation } from './invocation.ts'
import { Terminal } from './terminal.ts'

/** Help is worded before the arguments are parsed, so `--lang` is looked for ahead of them. */
function languageOf(args: string[]): Language {
  const asked = args
    .flatMap((arg, index) => (arg === '--lang' ? [args[index + 1]] : arg.startsWith('--lang=') ? [arg.slice(7)] : []))
    .at(-1)
  return (asked ?? new Intl.Collator().resolvedOptions().locale).startsWith('fr') ? 'fr' : 'en'
}

type Load<Args extends unknown[]> = () => Promise<(invocation: Invocation, ...args: Args) => Promise<ExitCode>>
type Action = <Args extends unknown[]>(load: Load<Args>) => (...args: Args) => Promise<void>

function defineCommands(program: Command, language: Language, action: Action): void {
  const say = (key: keyof typeof help): string => help[key][language]
  const command = (usage: string): Command => program.command(usage).description(say(usage.split(' ')[0] as keyof typeof help))
  const signed = (usage: string): Command =>
    command(usage).requiredOption('--by <name>', say('by')).requiredOption('--reason <text>', say('reason'))

  command('init <dir>')
    .option('--empty', say('empty'))
    .action(action(async () => (await import('./commands/init.ts')).init))
  command('check').action(action(async () => (await import('./commands/check.ts')).check))
  command('run [id...]')
    .addOption(new Option('--type <type>', say('type')).choices(['green', 'red', 'kill']))
    .option('--tag <tag>', say('tag'))
    .option('--json', say('json'))
    .option('--junit <file>', say('junit'))
    .option('--html <file>', say('html'))
    .option('--program <command>', say('program'))
    .option('--answers <file.xlsx>', say('answers'))
    .action(action(async () => (await import('./commands/run.ts')).run))
  command('exam <file.xlsx> [id...]')
    .option('--tag <tag>', say('tag'))
    .action(action(async () => (await import('./commands/exam.ts')).exam))
  command('show <id>')
    .option('--employee <id>', say('employee'))
    .option('--all', say('all'))
    .option('--json', say('json'))
    .option('--xlsx <file>', say('xlsx'))
    .action(action(async () => (await import('./commands/show.ts')).show))
  command('diff <id>')
    .option('--all', say('all'))
    .option('--json', say('json'))
    .action(action(async () => (await import('./commands/diff.ts')).diff))
  command('explain <id>')
    .option('--json', say('json'))
    .option('--memo <file.docx>', say('memo'))
    .option('--materiality <amount>', say('materiality'))
    .option('--adopt', say('adopt'))
    .action(action(async () => (await import('./commands/explain.ts')).explain))
  signed('approve <id...>').action(action(async () => (await import('./commands/sign.ts')).approve))
  signed('seal <oracle...>').action(action(async () => (await import('./commands/sign.ts')).seal))
  signed('retire <golden...>').action(action(async () => (await import('./commands/sign.ts')).retire))
  command('note <id> <file...>').action(action(async () => (await import('./commands/note.ts')).note))
  command('coverage')
    .option('--json', say('json'))
    .action(action(async () => (await import('./commands/coverage.ts')).coverage))
  command('strength')
    .option('--json', say('json'))
    .action(action(async () => (await import('./commands/strength.ts')).strength))
  command('export <file.zip>')
    .option('--key <pem>', say('key'))
    .option('--passphrase-file <file>', say('passphraseFile'))
    .option('--originals', say('originals'))
    .option('--keep-names', say('keepNames'))
    .option('--strength', say('withStrength'))
    .option('--program <command>', say('program'))
    .option('--answers <file.xlsx>', say('answers'))
    .action(action(async () => (await import('./commands/export.ts')).exportEvidence))
  command('keygen <file>')
    .option('--passphrase-file <file>', say('passphraseFile'))
    .action(action(async () => (await import('./commands/keygen.ts')).keygen))
  command('verify <file.zip>')
    .option('--replay', say('replay'))
    .option('--public-key <pem>', say('publicKey'))
    .option('--copy-to <dir>', say('copyTo'))
    .option('--json', say('json'))
    .action(action(async () => (await import('./commands/verify.ts')).verify))
}

export function isCommand(word: string): boolean {
  const program = new Command()
  defineCommands(program, 'en', () => async () => {})
  return program.commands.some((command) => command.name() === word)
}

/** Closes the runner when it is done. */
export async function main(args: string[], runner: Runner): Promise<ExitCode> {
  const language = languageOf(args)
  const terminal = new Terminal(language)
  // Nobody is reading any more, as after `| head`. The verdict was not delivered, so this is no pass.
  process.stdout.on('error', () => process.exit(exit.failed))
  const program = new Command('etalon')
    .description(help.etalon[language])
    .version(VERSION, '-V, --version', help.version[language])
    .helpOption('-h, --help', help.help[language])
    .helpCommand(false)
    .option('-C, --corpus <dir>', help.corpus[language])
    .addOption(new Option('--lang <lang>', help.lang[language]).choices(languages))
    .configureHelp({ showGlobalOptions: true, styleTitle: (title) => helpTitles[title]?.[language] ?? title })
    .showHelpAfterError(wrongUsage[language])
    .exitOverride()

  let status: ExitCode = exit.passed
  defineCommands(program, language, (load) => async (...given) => {
    try {
      status = await (await load())({ terminal, runner, directory: program.opts().corpus }, ...given)
    } finally {
      terminal.progress('')
    }
  })
  try {
    await program.parseAsync(args, { from: 'user' })
    return status
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? exit.passed : exit.usage
    terminal.complain(failuresOf(error))
    return error instanceof UsageProblem ? exit.usage : exit.failed
  } finally {
    await runner.close()
  }
}
