// Puts the compiler's messages at their lines in the editor.
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { make } from "./dom";
import type { CompilerMessage } from "./messages";

/** One slip often causes many messages, of which only the first ones help. */
const MOST_REMARKS = 3;

/** A message spelt out under its line, since a finger or a keyboard cannot hover. */
class Remark extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  toDOM(): HTMLElement {
    return make("div", { className: "remark" }, this.text);
  }
}

const setRemarks = StateEffect.define<DecorationSet>();
const remarkField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(remarks, { effects, changes, newDoc }) {
    for (const effect of effects) if (effect.is(setRemarks)) return effect.value;
    // A remark goes as soon as its line is edited.
    return remarks.map(changes).update({
      filter(position) {
        const line = newDoc.lineAt(position);
        return !changes.invertedDesc.touchesRange(line.from, line.to);
      },
    });
  },
  provide: (field) => EditorView.decorations.from(field),
});

export const remarks = [remarkField, lintGutter()];

function toDiagnostic(state: EditorState, message: CompilerMessage): Diagnostic {
  const line = state.doc.line(Math.min(message.line, state.doc.lines));
  const place = Math.min(line.from + Math.max(message.column - 1, 0), line.to);
  const { from, to } = state.wordAt(place) ?? { from: place, to: Math.min(place + 1, line.to) };
  const severity = message.kind === "warning" ? "warning" : "error";
  return { from, to, severity, message: `${message.text}\n${message.advice}`.trim() };
}

export function showMessages(view: EditorView, messages: CompilerMessage[]): void {
  const { state } = view;
  const diagnostics = messages
    .filter((message) => message.line > 0)
    .map((message) => toDiagnostic(state, message));
  const widgets = diagnostics
    .filter(({ severity }) => severity === "error")
    .slice(0, MOST_REMARKS)
    .map(({ from, message }) =>
      Decoration.widget({ widget: new Remark(message), block: true, side: 1 }).range(
        state.doc.lineAt(from).to,
      ),
    );
  view.dispatch(setDiagnostics(state, diagnostics), {
    effects: setRemarks.of(Decoration.set(widgets, true)),
  });
}
