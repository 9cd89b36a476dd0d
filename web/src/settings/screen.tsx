import { Check, Keyboard } from 'lucide-preact';
import { perform } from '../app/actions';
import { useAnswer } from '../app/host';
import { MiniBoard } from '../board/mini-board';
import { Button, Card, Choice, optionsOf, Page, Select, TextField } from '../ui';
import { words } from '../words';
import { DataCard } from './data-card';
import { languageOptions } from './language';
import { changeSettings, presets, type Settings, settings } from './store';
import { layerSwitches, Switches } from './switches';

const text = words.settings;
const sample = `${'-'.repeat(18)}OX------XXXO-----OXO-----O-X${'-'.repeat(18)} X`;
const memorySizes = [16, 64, 256, 1024, 4096];

function Preset({ name }: { name: keyof typeof presets }) {
  const inUse = Object.entries(presets[name]).every(
    ([key, value]) => settings.value[key as keyof Settings] === value,
  );
  return (
    <button
      type="button"
      class="card preset"
      aria-pressed={inUse}
      onClick={() => changeSettings(presets[name])}
    >
      <strong class="row spread">
        {text.presets[name].name}
        {inUse && <Check size={18} />}
      </strong>
      <span class="small soft">{text.presets[name].note}</span>
    </button>
  );
}

function Engine() {
  const about = useAnswer('about', {});
  const { threads, memory } = settings.value;
  const cores = about?.max_threads ?? 1;
  const counts = Array.from({ length: cores }, (_, count) => ({
    value: count,
    label: count === 0 ? text.allCores(cores) : `${count}`,
  }));
  const sizes = memorySizes
    .filter((size) => size <= (about?.max_memory_mb ?? memory))
    .map((size) => ({ value: size, label: text.megabytes(size) }));
  return (
    <Card title={text.engine}>
      <div class="field-pair">
        <Select
          label={text.threads}
          value={threads}
          options={counts}
          onChange={(threads) => changeSettings({ threads })}
        />
        <Select
          label={text.memory}
          value={memory}
          options={sizes}
          onChange={(memory) => changeSettings({ memory })}
        />
      </div>
      <Switches names={['book']} />
      <p class="small soft">{about ? text.about(about.version, about.cpu) : words.app.name}</p>
    </Card>
  );
}

export function SettingsScreen() {
  const { name, language, theme, board, discs, animation } = settings.value;
  return (
    <Page title={text.title} intro={text.intro}>
      <fieldset class="presets">
        <legend class="visually-hidden">{text.presetsTitle}</legend>
        <Preset name="beginner" />
        <Preset name="improving" />
        <Preset name="club" />
      </fieldset>
      <div class="setting-cards">
        <div>
          <Card title={text.playing}>
            <Switches
              names={[
                'legalMoves',
                'flipPreview',
                'coach',
                'scores',
                'confirmMove',
                'waitAtPass',
                'stepButtons',
              ]}
            />
            <TextField
              label={text.name}
              note={text.nameNote}
              maxLength={60}
              value={name}
              onChange={(name) => changeSettings({ name })}
            />
          </Card>
          <Card title={text.layers}>
            <Switches names={layerSwitches} />
          </Card>
        </div>
        <div>
          <Card title={text.looks}>
            <Select
              label={text.language}
              value={language}
              options={[{ value: '', label: text.browsersLanguage }, ...languageOptions]}
              onChange={(language) => changeSettings({ language })}
            />
            <Choice
              label={text.theme}
              value={theme}
              options={optionsOf(text.themes)}
              onChange={(theme) => changeSettings({ theme })}
            />
            <div class="board-looks">
              <Choice
                label={text.board}
                value={board}
                options={optionsOf(text.boards)}
                onChange={(board) => changeSettings({ board })}
              />
              <Choice
                label={text.discs}
                value={discs}
                options={optionsOf(text.discStyles)}
                onChange={(discs) => changeSettings({ discs })}
              />
              <MiniBoard position={sample} />
            </div>
            <Choice
              label={text.animation}
              value={animation}
              options={optionsOf(text.animations)}
              onChange={(animation) => changeSettings({ animation })}
            />
            <Switches names={['sound', 'coordinates', 'letterShortcuts']} />
            <div>
              <Button icon={Keyboard} label={words.keys.title} onClick={() => perform('help')} />
            </div>
          </Card>
          <Engine />
          <DataCard />
        </div>
      </div>
    </Page>
  );
}
