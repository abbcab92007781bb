import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** The English obscenities that a name seems to hold. Real surnames match too, so this only queues a name for review. */
export const findObscenities = (name: string): string[] => [
  ...new Set(
    matcher
      .getAllMatches(name)
      .flatMap(
        (match) => englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? [],
      ),
  ),
];
