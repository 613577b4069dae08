import type { StoryObj } from '@storybook/react-vite';
import './reference-page.css';
import { referenceOf, type ReferenceEntry, type ReferenceField } from './reference.js';

function Prose({ text }: { text: string }) {
  return text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}

function Field({ name, type, bounds, live, default: value, description }: ReferenceField) {
  const notes = [`\`${type}\``, bounds, live && 'live', value && `default \`${value}\``];
  return (
    <div>
      <dt>
        <code>{name}</code>
      </dt>
      <dd>
        <Prose text={description} />
        <p className="caption">
          <Prose text={notes.filter(Boolean).join(' · ')} />
        </p>
      </dd>
    </div>
  );
}

function ReferencePage({ name, entryPoint, description, signature, sections }: ReferenceEntry) {
  return (
    <article className="reference">
      <h1>{name}</h1>
      <p>
        <Prose text={description} />
      </p>
      <pre>{[`import { ${name} } from '${entryPoint}';`, signature].filter(Boolean).join('\n\n')}</pre>
      {sections.map(({ title, fields }) => (
        <section key={title}>
          <h2>{title}</h2>
          <dl>
            {fields.map((field) => (
              <Field key={field.name} {...field} />
            ))}
          </dl>
        </section>
      ))}
    </article>
  );
}

/** The reference page of one export. */
export const referenceStory = (name: string): StoryObj => ({
  render: () => <ReferencePage {...(referenceOf(name) as ReferenceEntry)} />,
});
