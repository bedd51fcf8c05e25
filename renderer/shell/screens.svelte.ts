export type Screen = 'newGame' | 'statistics' | 'settings' | 'about';

export interface Question {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  readonly no: string;
}

/** What stands in front of the table: at most one screen, and a question on top of that. */
class Screens {
  open = $state<Screen>();
  question = $state.raw<Question & { answer(yes: boolean): void }>();

  readonly close = (): void => {
    this.open = undefined;
  };

  ask(question: Question): Promise<boolean> {
    this.question?.answer(false);
    return new Promise((resolve) => {
      const answer = (yes: boolean): void => {
        this.question = undefined;
        resolve(yes);
      };
      this.question = { ...question, answer };
    });
  }
}

export const screens = new Screens();
